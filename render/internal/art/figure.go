package art

import (
	"encoding/xml"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/srwiley/oksvg"
	"github.com/srwiley/rasterx"
)

// figure is one picture's file with its groups and parts flattened into shapes, back to front.
type figure struct {
	size       point
	scenery    scenery
	light, sky *rgb // nil leaves them to the card's colours
	shapes     []shape
}

// shape is a filled or stroked path.
type shape struct {
	style
	path rasterx.Path
}

// cardSize is the view box of a card's picture.
var cardSize = point{200, 150}

func emptyFigure() *figure { return &figure{size: cardSize, scenery: sceneries["peaks"]} }

// element is a node of the subset of SVG that figures use.
type element struct {
	XMLName  xml.Name
	ID       string     `xml:"id,attr"`
	Href     string     `xml:"href,attr"`
	Data     string     `xml:"d,attr"`
	X        float64    `xml:"cx,attr"`
	Y        float64    `xml:"cy,attr"`
	R        float64    `xml:"r,attr"`
	RX       float64    `xml:"rx,attr"`
	RY       float64    `xml:"ry,attr"`
	Others   []xml.Attr `xml:",any,attr"`
	Children []*element `xml:",any"`
}

func (e *element) find(id string) *element {
	if e.ID == id {
		return e
	}
	for _, child := range e.Children {
		if found := child.find(id); found != nil {
			return found
		}
	}
	return nil
}

func (l *library) readFigure(file string) (*figure, error) {
	root, err := l.document(file)
	if err != nil {
		return nil, err
	}
	fig := emptyFigure()
	for _, attr := range root.Others {
		if err := fig.set(attr.Name.Local, attr.Value); err != nil {
			return nil, fmt.Errorf("%s=%q: %w", attr.Name.Local, attr.Value, err)
		}
	}
	fig.shapes, err = l.flattenAll(file, root.Children, defaultStyle, nil)
	return fig, err
}

var errUnsupported = errors.New("not supported")

func (f *figure) set(name, value string) (err error) {
	switch name {
	case "xmlns":
	case "viewBox":
		_, err = fmt.Sscanf(value, "0 0 %g %g", &f.size.x, &f.size.y)
		if err == nil && min(f.size.x, f.size.y) <= 0 {
			err = errUnsupported
		}
	case "data-scenery":
		var known bool
		if f.scenery, known = sceneries[value]; !known {
			err = errUnsupported
		}
	case "data-light":
		f.light, err = parseColor(value)
	case "data-sky":
		f.sky, err = parseColor(value)
	default:
		err = errUnsupported
	}
	return err
}

func (l *library) flattenAll(file string, elements []*element, inherited style, within []*element) ([]shape, error) {
	var all []shape
	for _, e := range elements {
		shapes, err := l.flatten(file, e, inherited, within)
		if err != nil {
			return nil, fmt.Errorf("<%s>: %w", e.XMLName.Local, err)
		}
		all = append(all, shapes...)
	}
	return all, nil
}

// flatten lists an element's shapes. Within holds the <use> elements that led to it.
func (l *library) flatten(file string, e *element, inherited style, within []*element) ([]shape, error) {
	st, err := inherited.with(e.Others)
	if err != nil {
		return nil, err
	}
	var cursor oksvg.PathCursor
	cursor.ErrorMode = oksvg.StrictErrorMode
	switch e.XMLName.Local {
	case "desc", "defs":
		return nil, nil
	case "g":
		return l.flattenAll(file, e.Children, st, within)
	case "use":
		if slices.Contains(within, e) {
			return nil, fmt.Errorf("%q uses itself", e.Href)
		}
		target, home, err := l.resolve(file, e.Href)
		if err != nil {
			return nil, err
		}
		return l.flatten(home, target, st, append(within, e))
	case "path":
		if !strings.HasPrefix(strings.ToUpper(e.Data), "M") {
			return nil, fmt.Errorf("d=%q must start with a move", e.Data)
		}
		if err := cursor.CompilePath(e.Data); err != nil {
			return nil, fmt.Errorf("d=%q: %w", e.Data, err)
		}
	case "circle":
		cursor.EllipseAt(e.X, e.Y, e.R, e.R)
	case "ellipse":
		cursor.EllipseAt(e.X, e.Y, e.RX, e.RY)
	default:
		return nil, errUnsupported
	}
	return []shape{{st, cursor.Path}}, nil
}
