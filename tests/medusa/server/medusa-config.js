const path = require("path")
const { defineConfig } = require("@medusajs/utils")

module.exports = defineConfig({
    admin: { disable: true },
    modules: [
        {
            resolve: "@medusajs/medusa/payment",
            options: { providers: [{ resolve: path.join(__dirname, "provider.js"), id: "bank" }] },
        },
    ],
})
