// Debian's Qt is not built for the thread sanitizer, which therefore cannot see that a posted call
// comes after its posting. This tells it that much and nothing more, so that whatever else two
// threads share is still reported.

#include <QCoreApplication>

#include <dlfcn.h>

// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming)
extern "C" void __tsan_acquire(void *address);
extern "C" void __tsan_release(void *address);
// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming)

namespace {

bool acquireBeforeCall(void **arguments)
{
    if (static_cast<QEvent *>(arguments[1])->type() == QEvent::MetaCall) {
        __tsan_acquire(arguments[0]);
    }
    return false;
}

const bool isListening =
    QInternal::registerCallback(QInternal::EventNotifyCallback, acquireBeforeCall);

} // namespace

// Takes the place of Qt's own for this program's calls. Its signature is that of Qt 6.4.
#if QT_VERSION < QT_VERSION_CHECK(6, 5, 0)
bool QMetaObject::invokeMethodImpl(QObject *object, QtPrivate::QSlotObjectBase *slot,
                                   Qt::ConnectionType type, void *ret)
{
    using Original = bool (*)(QObject *, QtPrivate::QSlotObjectBase *, Qt::ConnectionType, void *);
    static const auto original = reinterpret_cast<Original>(
        dlsym(RTLD_NEXT, "_ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBase"
                         "EN2Qt14ConnectionTypeEPv"));
    __tsan_release(object);
    return isListening && original(object, slot, type, ret);
}
#endif
