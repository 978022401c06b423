"""Chromium from the machine if it has one, else Playwright's own. It never calls home."""

import os
import shutil

SCHOOL_HOST = "laptop.school.test"
# The headless shell does the same work in about half the time.
NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
# Each new window would load the address bar's pop-ups as web pages, which costs more than most tests do.
UNSEEN = """WebUIOmniboxPopup WebUIOmniboxAimPopup WebUIOmniboxFullPopup PreloadTopChromeWebUI InitialWebUI
WebUIReloadButton SpareRendererForSitePerProcess"""
# Chromium reads only the last --disable-features, so ours repeats Playwright's.
PLAYWRIGHTS = """AimEnabled AvoidCorsURLLoaderRestartOnRedirect AvoidUnnecessaryBeforeUnloadCheckSync
DestroyProfileOnBrowserClose HttpsFirstBalancedModeAutoEnable HttpsUpgrades LensOverlay MediaRouter
NetworkTimeServiceQuerying OptimizationHints PaintHolding PreconnectToSearch
SuppressFullscreenFromUnfocusedView TcpPortRandomizationWin ThirdPartyStoragePartitioning"""
FLAGS = [
    f"--host-resolver-rules=MAP {SCHOOL_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--no-proxy-server",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
    "--disable-gpu",
    "--disable-features=" + ",".join(UNSEEN.split() + PLAYWRIGHTS.split()),
]


def launch(playwright):
    found = os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, NAMES)), None)
    return playwright.chromium.launch(executable_path=found, args=FLAGS)
