package assets

import "embed"

// Boosters holds what is said of each booster game as boosters/KEY.yaml: its blurb, and its rules under headings.
//
//go:embed boosters
var Boosters embed.FS
