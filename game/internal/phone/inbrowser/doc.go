// Package inbrowser has only tests: those that play the phones' page in Chromium, against real tables. They stand apart
// so that the server's own tests need no browser's driver compiled.
package inbrowser
