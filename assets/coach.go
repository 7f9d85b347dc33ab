package assets

import "embed"

// Coach holds the coach's words: coach/tips.yaml and coach/steps.yaml, each of which describes itself.
//
//go:embed coach
var Coach embed.FS
