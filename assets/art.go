package assets

import "embed"

// Art holds the figures as art/SLUG.svg, those that belong to no card under art/stock, and the parts that they
// share under art/parts.
//
//go:embed art
var Art embed.FS
