import { fail, findProgram } from './run.mjs';

const programFiles = process.env.ProgramFiles ?? 'C:/Program Files';

/** @returns {string} */
export function findChromium() {
  return (
    process.env.CHROMIUM_PATH ??
    findProgram(
      // The shell draws no window around each page, so tests cost it much less.
      'chromium-headless-shell',
      'chromium',
      'chromium-browser',
      'google-chrome',
      'google-chrome-stable',
      '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
      `${programFiles}/Google/Chrome/Application/chrome.exe`,
    ) ??
    fail(
      'the browser tests need Chromium or Chrome. Install it (Debian: sudo apt-get install chromium; ' +
        'macOS: brew install --cask google-chrome), or set CHROMIUM_PATH to its executable.',
    )
  );
}

/** @returns {string} */
export function findFirefox() {
  return (
    process.env.FIREFOX_PATH ??
    findProgram(
      'firefox-esr',
      'firefox',
      '/Applications/Firefox.app/Contents/MacOS/firefox',
      `${programFiles}/Mozilla Firefox/firefox.exe`,
    ) ??
    fail(
      'the package tests need Firefox. Install it (Debian: sudo apt-get install firefox-esr; ' +
        'macOS: brew install --cask firefox), or set FIREFOX_PATH to its executable.',
    )
  );
}

/**
 * WebKitGTK's driver, and the X server that it draws on. They exist on Linux only.
 * @returns {{ driver: string, display: string }}
 */
export function findWebKit() {
  const driver = findProgram('WebKitWebDriver');
  const display = findProgram('Xvfb');
  if (driver && display) return { driver, display };
  fail('the package tests need WebKit. Install it (Debian: sudo apt-get install webkit2gtk-driver xvfb).');
}
