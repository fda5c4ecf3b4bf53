// What the scheduled task runs: the command line, without the console window that Windows would
// open for it every five minutes. --enable and --disable add and remove that task.

#include <QCoreApplication>
#include <QDateTime>
#include <QDir>
#include <QProcess>
#include <QStringEncoder>
#include <QTemporaryDir>

namespace {

int run(const QString &program, const QStringList &arguments)
{
    QProcess process;
    process.setStandardOutputFile(QProcess::nullDevice());
    process.setStandardErrorFile(QProcess::nullDevice());
    process.start(program, arguments);
    const bool hasEnded =
        process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit;
    return hasEnded ? process.exitCode() : 1;
}

int send()
{
    const int code = run(QCoreApplication::applicationDirPath() + "/merchant-portal-cli.exe",
                         {"send", "--all", "--timeout", "120"});
    // A refusal, unsettled work or a failed payout is for the window to show.
    return code >= 3 && code <= 5 ? 0 : code;
}

int schedule(const QStringList &arguments)
{
    // All of a computer's users share one list of tasks.
    const QString name = QString("Merchant Portal (%1)").arg(qEnvironmentVariable("USERNAME"));
    return run(qEnvironmentVariable("SystemRoot") + "/System32/schtasks.exe",
               arguments + QStringList{"/tn", name, "/f"});
}

/// Only in this form can a task be told to run on a laptop's battery too.
QString taskDefinition()
{
    return QString(R"(<?xml version="1.0" encoding="UTF-16"?>
<Task version="1.2" xmlns="http://schemas.microsoft.com/windows/2004/02/mit/task">
  <Triggers>
    <TimeTrigger>
      <Repetition><Interval>PT5M</Interval></Repetition>
      <StartBoundary>%1</StartBoundary>
    </TimeTrigger>
  </Triggers>
  <Principals>
    <Principal id="Author"><LogonType>InteractiveToken</LogonType></Principal>
  </Principals>
  <Settings>
    <MultipleInstancesPolicy>IgnoreNew</MultipleInstancesPolicy>
    <DisallowStartIfOnBatteries>false</DisallowStartIfOnBatteries>
    <StopIfGoingOnBatteries>false</StopIfGoingOnBatteries>
    <ExecutionTimeLimit>PT30M</ExecutionTimeLimit>
  </Settings>
  <Actions Context="Author"><Exec><Command>"%2"</Command></Exec></Actions>
</Task>
)")
        .arg(QDateTime::currentDateTime().toString(Qt::ISODate),
             QDir::toNativeSeparators(QCoreApplication::applicationFilePath()).toHtmlEscaped());
}

int enable()
{
    const QTemporaryDir folder;
    QFile file(folder.filePath("task.xml"));
    QStringEncoder utf16(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom);
    if (!file.open(QIODevice::WriteOnly) || file.write(utf16(taskDefinition())) < 0) {
        return 1;
    }
    file.close();
    return schedule({"/create", "/xml", QDir::toNativeSeparators(file.fileName())});
}

} // namespace

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments().mid(1);
    if (arguments == QStringList{"--enable"}) {
        return enable();
    }
    if (arguments == QStringList{"--disable"}) {
        return schedule({"/delete"});
    }
    return arguments.isEmpty() ? send() : 2;
}
