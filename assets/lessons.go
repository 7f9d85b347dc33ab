package assets

import "embed"

// Lessons holds the first game and the lessons as lessons/NUMBER-ID.yaml, numbered from easy to hard.
//
//go:embed lessons
var Lessons embed.FS
