## The site’s HTML page

page-loading = Loading…
page-no-script = Parlour needs JavaScript.
page-outdated = This browser is too old for Parlour, which needs Safari 15.4, Firefox 101 or Chrome 108, or a later one.
page-unsupported = This browser cannot draw the games, which need WebGL 2 and WebAssembly. Turn on hardware acceleration in its settings, or try another browser.
page-unloaded = The games could not be loaded. Check the connection, and try again.
page-lost = The browser has stopped drawing the game. Reload, and you can go on from your last saved move.
page-crashed = Sorry, Parlour has stopped. Reload, and you can go on from your last saved move.
page-at-risk = Some results could not be stored in this browser. Save them to a file first.
page-again = Reload
