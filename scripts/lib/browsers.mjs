import { existsSync } from 'node:fs';
import { fail, which } from './run.mjs';

/** @returns {string} */
export function findChromium() {
  return (
    process.env.CHROMIUM_PATH ??
    which('chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable') ??
    ['/Applications/Google Chrome.app/Contents/MacOS/Google Chrome'].find(existsSync) ??
    fail(
      'the browser tests need Chromium. Install it (Debian: sudo apt-get install chromium; ' +
        'macOS: brew install --cask google-chrome), or set CHROMIUM_PATH to its executable.',
    )
  );
}

/** @returns {string} */
export function findFirefox() {
  return (
    process.env.FIREFOX_PATH ??
    which('firefox-esr', 'firefox') ??
    ['/Applications/Firefox.app/Contents/MacOS/firefox'].find(existsSync) ??
    fail(
      'the package tests need Firefox. Install it (Debian: sudo apt-get install firefox-esr; ' +
        'macOS: brew install --cask firefox), or set FIREFOX_PATH to its executable.',
    )
  );
}
