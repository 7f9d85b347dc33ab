package assets

import "embed"

// Manual holds the manual's chapters as manual/NN-NAME.txt, in the format that docs/developers/manual.md describes.
//
//go:embed manual
var Manual embed.FS
