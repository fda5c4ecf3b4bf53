// A payment provider for the live tests. It keeps its own record of what it has paid back, apart
// from Medusa's, and misbehaves on request. Both go through files in PROVIDER_DIR:
//
//   ledger        a line for each refund that was paid: the payment's id and the amount
//   ID.stall      the next refund of the payment ID waits until ID.stall.taken is deleted
//   ID.fail       the next refund fails, and pays nothing
//   ID.lose       the next refund is paid, and then fails as if its reply had been lost
const crypto = require("crypto")
const fs = require("fs")
const path = require("path")
const { setTimeout: sleep } = require("timers/promises")
const {
    AbstractPaymentProvider,
    BigNumber,
    ModuleProvider,
    Modules,
} = require("@medusajs/framework/utils")

const fileOf = (name) => path.join(process.env.PROVIDER_DIR, name)

/** Renames the file, so that a fault strikes one refund only. */
function takes(name) {
    const isThere = fs.existsSync(fileOf(name))
    if (isThere) {
        fs.renameSync(fileOf(name), fileOf(`${name}.taken`))
    }
    return isThere
}

class SampleProvider extends AbstractPaymentProvider {
    async initiatePayment() {
        const id = crypto.randomUUID()
        return { id, data: { id } }
    }

    async authorizePayment({ data }) {
        return { status: "authorized", data }
    }

    async capturePayment({ data }) {
        return { data }
    }

    async cancelPayment({ data }) {
        return { data }
    }

    async deletePayment({ data }) {
        return { data }
    }

    async refundPayment({ data, amount }) {
        const stalls = takes(`${data.id}.stall`)
        const fails = takes(`${data.id}.fail`)
        const losesReply = takes(`${data.id}.lose`)
        while (stalls && fs.existsSync(fileOf(`${data.id}.stall.taken`))) {
            await sleep(20)
        }
        if (fails) {
            throw new Error("The provider declined the refund")
        }
        fs.appendFileSync(fileOf("ledger"), `${data.id} ${new BigNumber(amount).numeric}\n`)
        if (losesReply) {
            throw new Error("The provider did not answer")
        }
        return { data }
    }
}
SampleProvider.identifier = "sample"

module.exports = ModuleProvider(Modules.PAYMENT, { services: [SampleProvider] })
