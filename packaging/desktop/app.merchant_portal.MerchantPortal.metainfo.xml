<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>app.merchant_portal.MerchantPortal</id>
  <name>Merchant Portal</name>
  <summary>Refund, cancel and look up a store's orders</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Merchant Portal is for the back-office clerks and support staff of a store that runs on
      Flightdeck, Medusa, Stripe or WooCommerce. Each refund or cancellation is saved on disk before it is sent, and is
      followed up under the same key after a crash or an outage.
    </p>
    <p>Orders are searched in a local copy, so looking one up works offline too.</p>
  </description>
  <launchable type="desktop-id">merchant-portal.desktop</launchable>
  <provides>
    <binary>merchant-portal</binary>
    <binary>merchant-portal-cli</binary>
    <binary>merchant-portal-sandbox</binary>
  </provides>
  <releases>
    <release version="1.0.0" date="2026-12-31"/>
  </releases>
  <content_rating type="oars-1.1"/>
</component>
