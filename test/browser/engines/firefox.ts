// Drives Firefox through WebDriver BiDi. See window.ts for what a driver gives.
import puppeteer from "puppeteer-core";

/** Beside those that Puppeteer turns off. */
const SERVICES = [
  "app.normandy.enabled",
  "app.update.auto",
  "browser.region.update.enabled",
  "browser.safebrowsing.provider.mozilla.enabled",
  "browser.topsites.contile.enabled",
  "datareporting.usage.uploadEnabled",
  "dom.push.connection.enabled",
  "extensions.blocklist.enabled",
  "extensions.systemAddon.update.enabled",
  "messaging-system.rsexperimentloader.enabled",
  "network.captive-portal-service.enabled",
  "network.connectivity-service.enabled",
  "network.proxy.allow_bypass",
  "network.proxy.failover_direct",
  "toolkit.telemetry.enabled",
  "toolkit.telemetry.unified",
];

function preferences(proxyPort) {
  return {
    ...Object.fromEntries(SERVICES.map((name) => [name, false])),
    "browser.region.network.url": "",
    // Firefox knows this address to mean that there are no remote settings.
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "network.dns.disabled": true,
    "network.trr.mode": 5,
    "network.proxy.type": 1,
    "network.proxy.http": "127.0.0.1",
    "network.proxy.http_port": proxyPort,
    "network.proxy.ssl": "127.0.0.1",
    "network.proxy.ssl_port": proxyPort,
    // Without a screen it would say that there is no mouse.
    "ui.primaryPointerCapabilities": 6,
  };
}

export async function launchFirefox({ program, home, proxyPort, onError }) {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: program,
    env: { PATH: process.env.PATH, HOME: home, MOZ_REMOTE_SETTINGS_DEVTOOLS: "1", MOZ_CRASHREPORTER_DISABLE: "1" },
    extraPrefsFirefox: preferences(proxyPort),
    timeout: 120_000,
  });

  async function openWindow(size) {
    const page = await browser.newPage({ type: "window" });
    await page.setViewport(size);
    page.on("pageerror", (error) => onError(String(error)));
    page.on("console", (message) => message.type() === "error" && onError(message.text()));
    return {
      visit: (address) => page.goto(address),
      reload: () => page.reload(),
      run: (script, ...values) => page.evaluate(script, ...values),
      click: (x, y) => page.mouse.click(x, y),
      type: (text) => page.keyboard.type(text),
      photograph: (path) => page.screenshot({ path }),
    };
  }
  return { openWindow, quit: () => browser.close() };
}
