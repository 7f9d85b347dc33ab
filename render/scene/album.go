package scene

import "image"

// Album finds the photos of a real card that replace our picture of it. Either
// may be nil. It is asked about every card in every frame.
type Album func(*Face) (art, whole Photo)

// Photo is an image of a real card, or of its art. It is comparable, to serve
// as a cache key, and is safe for concurrent use.
type Photo interface {
	// Develop scales it without stretching: art is cropped to cover the size, and
	// a whole card fits inside. It returns nil if the image cannot be read.
	Develop(size image.Point) *image.RGBA
}
