#pragma once

#include "core/text/Language.h"

#include <QTest>

namespace portal::test {

using TestRunner = int (*)(int argc, char **argv);

bool registerTest(const char *name, TestRunner runner);

template<typename Test, typename Application>
int runTest(int argc, char **argv)
{
    const Application application(argc, argv);
    setUpLanguage(std::is_same_v<Application, QCoreApplication> ? Surface::CommandLine
                                                                : Surface::Window);
    Application::setAttribute(Qt::AA_Use96Dpi);
    Application::setApplicationName(Test::staticMetaObject.className());
    Test test;
    return QTest::qExec(&test, argc, argv);
}

} // namespace portal::test

/// In place of QTEST_MAIN. Tests share a few programs, since a program for each is slow to build.
#define PORTAL_TEST(Test, Application)                                                             \
    const bool hasRegistered##Test =                                                               \
        portal::test::registerTest(#Test, portal::test::runTest<Test, Application>);
