package art

import (
	"strings"
	"testing"
	"testing/fstest"
)

func parse(svg string) (*figure, error) {
	return newLibrary(fstest.MapFS{
		"art/test.svg":        {Data: []byte(svg)},
		"art/parts/props.svg": {Data: []byte(`<svg><g id="dots"><circle r="1"/><circle r="1" fill="currentColor"/></g></svg>`)},
	}).figure("test")
}

func TestAFaultyFigureIsRefusedWithItsFileAndFault(t *testing.T) {
	for svg, want := range map[string]string{
		`<svg data-scenery="moon"/>`:                      "moon",
		`<svg viewBox="0 0 wide"/>`:                       "viewBox",
		`<svg viewBox="0 0 0 0"/>`:                        "viewBox",
		`<svg><text/></svg>`:                              "<text>",
		`<svg><path d="M0 0L1"/></svg>`:                   "M0 0L1",
		`<svg><path d="L1 1"/></svg>`:                     "L1 1",
		`<svg><circle r="1" fill="#12"/></svg>`:           "#12",
		`<svg><circle r="1" filter="blur"/></svg>`:        "filter",
		`<svg><circle r="1" class="shiny"/></svg>`:        "shiny",
		`<svg><g transform="skewX(3)"/></svg>`:            "skewX",
		`<svg><use href="parts/props.svg#axe"/></svg>`:    "#axe",
		`<svg><g id="loop"><use href="#loop"/></g></svg>`: "uses itself",
		`<svg><g></svg>`:                                  "syntax",
	} {
		_, err := parse(svg)
		if err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), "art/test.svg") {
			t.Errorf("%s gave %v, want an error that names the file and %s", svg, err, want)
		}
	}
}

func TestAPartTakesItsColoursFromItsUse(t *testing.T) {
	red, blue := rgb{r: 1}, rgb{b: 1}
	for class, want := range map[string][2]rgb{"solid": {red, blue}, "silhouette": {red, red}} {
		fig, err := parse(`<svg><use href="parts/props.svg#dots" fill="#f00" color="#00f" class="` + class + `"/></svg>`)
		if err != nil {
			t.Fatal(err)
		}
		if got := [2]rgb{fig.shapes[0].paint, fig.shapes[1].paint}; got != want {
			t.Errorf("a %s part is painted %v, want %v", class, got, want)
		}
	}
}

func TestASolidIsLitFromTheUpperLeft(t *testing.T) {
	fig, err := parse(`<svg><circle cx="100" cy="60" r="30" fill="#888"/></svg>`)
	if err != nil {
		t.Fatal(err)
	}
	c := newCanvas(fig.size, 200, 150, colorless)
	c.paint(fig.shapes[0])
	img := c.image(1)
	if lit, shaded := img.RGBAAt(82, 42), img.RGBAAt(118, 78); int(lit.G) < int(shaded.G)+40 {
		t.Errorf("the upper left is %v and the lower right %v", lit, shaded)
	}
}
