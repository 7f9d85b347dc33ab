package typeset

import (
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/kitchentable-game/kitchentable/render/internal/paint"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

var (
	plain = Style{Size: 14, Color: paint.White}
	texts = []string{
		"{T}: Add {G}{G}{G}. Activate only once each turn.",
		"Дмитрий Ελένη Zoë",
		"山田太郎山田太郎山田太郎",
		"שלום עולם مرحبا بالعالم",
		"🙂🙂🙂🙂🙂🙂🙂🙂🙂",
		"{10}{W/U}{W}{U}{B}{R}{G}{C}{X}",
		"Pneumonoultramicroscopic",
	}
)

func TestWrappingKeepsEveryCharacterWithinTheWidth(t *testing.T) {
	for _, text := range texts {
		for width := float32(25); width < 200; width += 13 {
			lines := plain.Wrap(text, width)
			if got := strings.Join(lines, ""); strings.ReplaceAll(got, " ", "") != strings.ReplaceAll(text, " ", "") {
				t.Errorf("%q wrapped to %q", text, lines)
			}
			for _, line := range lines {
				if !plain.Fits(line, width) || !utf8.ValidString(line) || strings.Count(line, "{") != strings.Count(line, "}") {
					t.Errorf("bad line %q at width %v", line, width)
				}
			}
		}
	}
}

func TestTextFitsTheWidthThatTheRulerGaveIt(t *testing.T) {
	ruler, style := NewRuler(), scene.Style{Size: 13, Font: scene.Title}
	for _, text := range texts {
		width := ruler.Width(text, style)
		if exact, narrow := ruler.Wrap(text, style, width), ruler.Wrap(text, style, width-1); len(exact) != 1 || len(narrow) != 2 {
			t.Errorf("%q wraps to %q at its width and to %q just under", text, exact, narrow)
		}
	}
}

func TestInkEndsWhereTheRulerSaysAtAnyScale(t *testing.T) {
	const text = "Pay {2}{G} for Elvish Archdruid"
	want := NewRuler().Width(text, scene.Style{})
	for _, scale := range []float32{1, 1.25, 3} {
		r := paint.Rect(0, 0, 400, 20)
		c, right := paint.NewCanvas(r, scale), 0
		plain.Write(c, text, r)
		for i := 3; i < len(c.Image.Pix); i += 4 {
			if c.Image.Pix[i] > 0 {
				right = max(right, i%c.Image.Stride/4+1)
			}
		}
		if got := float32(right) / scale; got < want-2 || got > want+1 {
			t.Errorf("at scale %v the ink ends at %v, and the ruler says %v", scale, got, want)
		}
	}
}

func TestTextThatRunsOutOfRoomEndsWithAnEllipsis(t *testing.T) {
	for _, text := range append([]string{"One\nTwo\nThree"}, texts...) {
		b := plain.Fit(text, Box{Size: paint.Pt(40, 2*plain.LineHeight())})
		if last := b.Lines[len(b.Lines)-1].Text; !b.Cut || len(b.Lines) != 2 || !strings.HasSuffix(last, "…") || !plain.Fits(last, 40) {
			t.Errorf("%q became %+v", text, b)
		}
	}
}

func TestTheLastLineKeepsClearOfANotch(t *testing.T) {
	b := plain.Fit(strings.Repeat("a ", 99), Box{Size: paint.Pt(100, 2*plain.LineHeight()), Notch: paint.Pt(40, 10)})
	if plain.Fits(b.Lines[0].Text, 60) || !plain.Fits(b.Lines[1].Text, 60) {
		t.Errorf("got %+v", b.Lines)
	}
}

func TestBlankLinesAreKept(t *testing.T) {
	if got := plain.Wrap("a\n\nb", 99); !slices.Equal(got, []string{"a", "", "b"}) {
		t.Errorf("got %q", got)
	}
}

func TestATailShowsTheEndOfTheText(t *testing.T) {
	if got := plain.Tail("Bartholomew the Third", 60); !strings.HasPrefix(got, "…") || !strings.HasSuffix(got, "Third") || !plain.Fits(got, 60) {
		t.Errorf("got %q", got)
	}
}

func TestTextIsNeverSmallerThanTheMinimum(t *testing.T) {
	if tiny, least := (Style{Size: 6}).Width("Forest"), (Style{Size: 11}).Width("Forest"); tiny != least {
		t.Errorf("size 6 is %v wide and size 11 is %v", tiny, least)
	}
}

func TestOnlyKnownSymbolsLoseTheirBraces(t *testing.T) {
	if got := Symbols("{12}{W/U}{name}{}{T}{X"); !slices.Equal(got, []string{"12", "W/U", "T"}) {
		t.Errorf("got %q", got)
	}
}

func TestHebrewWordsRunFromRightToLeft(t *testing.T) {
	want := []*word{shape("Hi", Plain), shape("עולם", Plain), shape("שלום", Plain), shape("Sam", Plain)}
	if !slices.Equal(inReadingOrder("Hi שלום עולם Sam", Plain), want) {
		t.Error("the words are out of order")
	}
}
