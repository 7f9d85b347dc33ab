package typeset

import (
	"slices"
	"strings"
	"sync"

	"github.com/go-text/typesetting/di"
	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/image/math/fixed"

	"github.com/kitchentable-game/kitchentable/render/internal/memo"
)

// word is text with no spaces, shaped at size 1.
type word struct {
	glyphs      []glyph
	width       float32
	rightToLeft bool
}

// glyph is a letter of a face or, if symbol is set, a symbol.
type glyph struct {
	letter
	symbol string
	x, y   float32
}

type letter struct {
	face *font.Face
	id   font.GID
}

type wordKey struct {
	text string
	font Font
}

// memoSize is how many results each of the package's caches is sure to keep.
const memoSize = 4096

// shapingSize is large enough that the shaper's rounding does not show.
const shapingSize = 1024

var (
	words = memo.New[wordKey, *word](memoSize)

	faceLock  sync.Mutex // guards the shaper and every face, which cache as they are read
	shaper    shaping.HarfbuzzShaper
	segmenter shaping.Segmenter
)

func shape(text string, f Font) *word {
	return words.Get(wordKey{text, f}, func() *word {
		w, done := &word{}, 0
		for _, at := range symbolPattern.FindAllStringIndex(text, -1) {
			w.addLetters(text[done:at[0]], f)
			w.glyphs = append(w.glyphs, glyph{symbol: text[at[0]+1 : at[1]-1], x: w.width})
			w.width += symbolAdvance
			done = at[1]
		}
		w.addLetters(text[done:], f)
		return w
	})
}

func (w *word) addLetters(text string, f Font) {
	if text == "" {
		return
	}
	faceLock.Lock()
	defer faceLock.Unlock()
	runes := []rune(strings.Map(printable, text))
	runs := segmenter.Split(shaping.Input{Text: runes, RunEnd: len(runes), Size: fixed.I(shapingSize)}, f)
	if len(runs) > 0 && runs[0].Direction.Progression() == di.TowardTopLeft {
		w.rightToLeft = true
		slices.Reverse(runs)
	}
	em := func(v fixed.Int26_6) float32 { return float32(v) / 64 / shapingSize }
	for _, run := range runs {
		for _, g := range shaper.Shape(run).Glyphs {
			shaped := glyph{letter: letter{run.Face, g.GlyphID}, x: w.width + em(g.XOffset), y: -em(g.YOffset)}
			w.glyphs = append(w.glyphs, shaped)
			w.width += em(g.Advance)
		}
	}
}

// printable turns control characters, which no font draws, into spaces.
func printable(r rune) rune { return max(r, ' ') }

// inReadingOrder shapes a line's words and lists them from left to right.
func inReadingOrder(line string, f Font) []*word {
	var shaped []*word
	for text := range strings.SplitSeq(line, " ") {
		shaped = append(shaped, shape(text, f))
	}
	for start := 0; start < len(shaped); start++ {
		end := start
		for end < len(shaped) && shaped[end].rightToLeft {
			end++
		}
		slices.Reverse(shaped[start:end])
		start = end
	}
	return shaped
}
