#pragma once

#include "tests/support/Cli.h"
#include "tests/support/WindowDriver.h"

namespace portal::test {

/// What every test of the window starts from.
class WindowFixture : public QObject
{
protected:
    WindowFixture() { theme::apply(theme::Scheme::Light); }

    /// A sandbox, connected as "shop" in a new data folder, with its orders fetched.
    void startStore(const QStringList &flags = {})
    {
        m_sandbox = std::make_unique<Sandbox>(flags);
        m_cli = std::make_unique<Cli>(*m_sandbox);
        std::ignore = m_cli->run({"sync"});
    }

    SessionOptions options() const
    {
        return {m_cli->dataDir(), "clerk", {}, {{apiKeyName, m_sandbox->apiKey()}}};
    }

    std::unique_ptr<Sandbox> m_sandbox;
    std::unique_ptr<Cli> m_cli;
};

} // namespace portal::test
