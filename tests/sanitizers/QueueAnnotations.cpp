// Debian's Qt is not built for the thread sanitizer, which therefore cannot see that a posted call
// comes after its posting, nor QThread::wait() after the thread's calls. This tells it that much
// and nothing more, so that whatever else two threads share is still reported.

#include <QThread>

#include <dlfcn.h>

// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming)
extern "C" void __tsan_acquire(void *address);
extern "C" void __tsan_release(void *address);
// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming)

// The signatures are those of Qt 6.4.
#if QT_VERSION < QT_VERSION_CHECK(6, 5, 0)
namespace {

/// Qt counts the references to a call, and whichever thread drops the last one destroys it.
class AnnotatedCall final : public QtPrivate::QSlotObjectBase
{
public:
    explicit AnnotatedCall(QSlotObjectBase *call) : QSlotObjectBase(handle), m_call(call)
    {
        __tsan_release(this);
    }

private:
    static void handle(int request, QSlotObjectBase *base, QObject *receiver, void **arguments,
                       bool * /*isEqual*/)
    {
        auto *self = static_cast<AnnotatedCall *>(base);
        __tsan_acquire(self);
        if (request == Call) {
            self->m_call->call(receiver, arguments);
            __tsan_release(self);
            __tsan_release(QThread::currentThread());
        } else if (request == Destroy) {
            self->m_call->destroyIfLastRef();
            delete self;
        }
    }

    QSlotObjectBase *m_call;
};

} // namespace

// These two take the place of Qt's own for this program's calls.
bool QThread::wait(QDeadlineTimer deadline)
{
    using Original = bool (*)(QThread *, QDeadlineTimer);
    static const auto original =
        reinterpret_cast<Original>(dlsym(RTLD_NEXT, "_ZN7QThread4waitE14QDeadlineTimer"));
    const bool hasEnded = original(this, deadline);
    __tsan_acquire(this);
    return hasEnded;
}

bool QMetaObject::invokeMethodImpl(QObject *object, QtPrivate::QSlotObjectBase *slot,
                                   Qt::ConnectionType type, void *ret)
{
    using Original = bool (*)(QObject *, QtPrivate::QSlotObjectBase *, Qt::ConnectionType, void *);
    static const auto original = reinterpret_cast<Original>(
        dlsym(RTLD_NEXT, "_ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBase"
                         "EN2Qt14ConnectionTypeEPv"));
    return original(object, new AnnotatedCall(slot), type, ret);
}
#endif
