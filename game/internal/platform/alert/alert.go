// Package alert shows an error in the system's own message box, which needs neither our window nor its graphics.
package alert

const title = "Kitchen Table"
