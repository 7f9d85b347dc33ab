// Package imagefile reads images from strangers, within bounds.
package imagefile

import (
	"bufio"
	"errors"
	"image"
	_ "image/jpeg" // for image.Decode
	_ "image/png"  // likewise
	"io"

	_ "golang.org/x/image/webp" // likewise
)

// The most that an image may have. A card scanned at 1200 dots an inch just fits.
const (
	MaxBytes  = 32 << 20
	maxPixels = 13_000_000
)

// Why an image is refused.
var (
	ErrBroken = errors.New("not a whole JPEG, PNG or WebP image")
	ErrHuge   = errors.New("larger than 13 megapixels or 32 MB")
)

// Size reads an image's header alone.
func Size(r io.ReadSeeker) (image.Point, error) {
	length, err := r.Seek(0, io.SeekEnd)
	if err == nil {
		_, err = r.Seek(0, io.SeekStart)
	}
	if err != nil {
		return image.Point{}, err
	}
	if length > MaxBytes {
		return image.Point{}, ErrHuge
	}
	switch header, _, err := image.DecodeConfig(bufio.NewReader(r)); {
	case err != nil || header.Width <= 0 || header.Height <= 0:
		return image.Point{}, ErrBroken
	case header.Width > maxPixels/header.Height:
		return image.Point{}, ErrHuge
	default:
		return image.Pt(header.Width, header.Height), nil
	}
}

// Decode reads an image that Size accepts.
func Decode(r io.ReadSeeker) (image.Image, error) {
	if _, err := Size(r); err != nil {
		return nil, err
	}
	if _, err := r.Seek(0, io.SeekStart); err != nil {
		return nil, err
	}
	decoded, _, err := image.Decode(bufio.NewReader(r))
	if err != nil {
		return nil, ErrBroken
	}
	return decoded, nil
}
