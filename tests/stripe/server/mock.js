// The package's own command listens on every interface, so this starts it on loopback.
const { createExpressApp } = require("stripe-stateful-mock");

require("loglevel").setLevel("silent");
const server = createExpressApp().listen(0, "127.0.0.1", () => {
    console.log(`http://127.0.0.1:${server.address().port}`);
});
