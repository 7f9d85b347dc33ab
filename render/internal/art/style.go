package art

import (
	"encoding/xml"
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/srwiley/oksvg"
	"github.com/srwiley/rasterx"
)

// finish is how a shape takes the light.
type finish uint8

const (
	solid      finish = iota // inked, shaded and rim-lit
	soft                     // shaded without ink, like a cloud or a far hill
	flat                     // plain colour
	glow                     // gives off light
	haze                     // blurred, like mist or a shadow
	fade                     // thins out towards its foot, like a sunbeam
	silhouette               // plain colour that overrules the colours and finishes within it
)

var finishes = map[string]finish{
	"solid": solid, "soft": soft, "flat": flat, "glow": glow, "haze": haze, "fade": fade, "silhouette": silhouette,
}

// nib gives a stroke's share of its full width at t, which runs from 0 to 1 along it.
type nib func(t float64) float64

var nibs = map[string]nib{
	"limb":  func(t float64) float64 { return 1 - 0.4*t },
	"taper": func(t float64) float64 { return 1 - 0.7*t - 0.3*t*t*t },
	"brush": func(t float64) float64 { return 4 * t * (1 - t) },
}

// style is what an element hands down to those within it.
type style struct {
	transform   rasterx.Matrix2D
	paint       rgb // from fill or stroke, whichever came last
	accent      rgb // currentColor
	strokeWidth float64
	opacity     float32
	finish      finish
	nib         nib
}

var defaultStyle = style{transform: rasterx.Identity, opacity: 1, nib: func(float64) float64 { return 1 }}

func (s style) with(attrs []xml.Attr) (style, error) {
	inner := s
	for _, attr := range attrs {
		if err := inner.set(attr.Name.Local, attr.Value); err != nil {
			return s, fmt.Errorf("%s=%q: %w", attr.Name.Local, attr.Value, err)
		}
	}
	if s.finish == silhouette {
		inner.paint, inner.finish = s.paint, silhouette
	}
	return inner, nil
}

func (s *style) set(name, value string) (err error) {
	switch name {
	case "fill", "stroke":
		err = s.setColor(&s.paint, value)
	case "color":
		err = s.setColor(&s.accent, value)
	case "stroke-width":
		s.strokeWidth, err = strconv.ParseFloat(value, 64)
	case "opacity":
		var opacity float64
		opacity, err = strconv.ParseFloat(value, 32)
		s.opacity *= float32(opacity)
	case "transform":
		s.transform, err = applyTransforms(s.transform, value)
	case "class":
		err = s.setClasses(value)
	default:
		err = errUnsupported
	}
	return err
}

func (s *style) setColor(field *rgb, value string) error {
	switch value {
	case "none": // Strokes say fill="none" for the sake of other SVG viewers.
	case "currentColor":
		*field = s.accent
	default:
		parsed, err := parseColor(value)
		if err != nil {
			return err
		}
		*field = *parsed
	}
	return nil
}

func (s *style) setClasses(classes string) error {
	for class := range strings.FieldsSeq(classes) {
		if f, ok := finishes[class]; ok {
			s.finish = f
		} else if n, ok := nibs[class]; ok {
			s.nib = n
		} else {
			return errUnsupported
		}
	}
	return nil
}

func applyTransforms(m rasterx.Matrix2D, list string) (rasterx.Matrix2D, error) {
	for call := range strings.SplitSeq(strings.TrimSuffix(list, ")"), ")") {
		name, numbers, _ := strings.Cut(strings.TrimSpace(call), "(")
		args, err := oksvg.ReadFloatList(numbers)
		switch n := len(args); {
		case err != nil:
			return m, err
		case name == "translate" && n == 2:
			m = m.Translate(args[0], args[1])
		case name == "scale" && (n == 1 || n == 2):
			m = m.Scale(args[0], args[n-1])
		case name == "rotate" && n == 1:
			m = m.Rotate(args[0] * math.Pi / 180)
		default:
			return m, errUnsupported
		}
	}
	return m, nil
}
