package main

const largestSize = 40_000_000

// hot are the packages where the time goes: the engine, the AI, painting, and what those lean on.
var hot = []string{
	"runtime/...", "internal/...", "math/...", "sync/...", "slices", "cmp", "unicode/...", "strings", "bytes", "bufio",
	"compress/...", "image/...", "golang.org/x/image/...",
	project + "/rules", project + "/rules/card", project + "/rules/mana", project + "/rules/play",
	project + "/game/internal/splitmix",
	project + "/rules/internal/state", project + "/rules/internal/program", project + "/rules/internal/ir",
	project + "/rules/internal/blocking", project + "/game/internal/ai/...", project + "/render/...",
}

// shrinking are the build flags that keep the program under its size. Inlining, with the tables that describe it,
// and the long names of generic functions would take a sixth of it.
func shrinking() []string {
	const shortNames = "-d=maxshapelen=64"
	flags := []string{"-trimpath", "-ldflags=-s -w -funcalign=8", "-gcflags=all=-l " + shortNames}
	for _, pattern := range hot {
		flags = append(flags, "-gcflags="+pattern+"="+shortNames)
	}
	return flags
}
