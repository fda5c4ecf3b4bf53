#include "tests/support/TestMain.h"

namespace {

QMap<QByteArray, portal::test::TestRunner> &registeredTests()
{
    static QMap<QByteArray, portal::test::TestRunner> tests;
    return tests;
}

} // namespace

bool portal::test::registerTest(const char *name, TestRunner runner)
{
    registeredTests().insert(name, runner);
    return true;
}

/// Runs the test that the first argument names. The other arguments are Qt Test's own.
int main(int argc, char **argv)
{
    const portal::test::TestRunner runner = registeredTests().value(argc > 1 ? argv[1] : "");
    if (!runner) {
        qWarning("Name one of these tests:\n%s", registeredTests().keys().join('\n').constData());
        return 2;
    }
    argv[1] = argv[0];
    return runner(argc - 1, argv + 1);
}
