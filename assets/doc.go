// Package assets embeds the files that ship inside the program, so that it runs from anywhere.
package assets
