// Package typeset measures, wraps and paints text, with symbols such as {G} and
// {T} inline. Widths do not depend on the scale. It is safe for concurrent use.
//
// Start at [Style]: [Style.Fit] lays text out, and [Style.Draw] paints it. word.go shapes words, letter.go paints
// letters, and symbol.go the symbols. Screens measure with a [Ruler], and text must fit the width that it gave.
package typeset

import (
	"cmp"
	"sort"
	"strings"
	"unicode"

	"github.com/kitchentable-game/kitchentable/render/internal/paint"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

// MinSize is the smallest that text is set, unless it is Fine.
const MinSize = 11

// SqueezeStep keeps the widths of letters few, so that they are worth caching.
const SqueezeStep = 0.04

const (
	ellipsis = "…"
	// slack forgives rounding, so that text fits a box made to its measured size.
	slack = 0.05
	// maxSqueeze is the most that letters can be narrowed and still read well.
	maxSqueeze = 0.2
)

// Style is how text is set.
type Style struct {
	Font    Font
	Size    float32
	Color   paint.Color
	Shadow  paint.Color // laid just under the letters
	Align   scene.Align
	Squeeze float32 // the fraction by which letters are narrowed
	Leading float32 // line height over size; zero means scene.LineSpacing
	Gap     float32 // added between paragraphs
	Fine    bool    // it may be under MinSize, since its maker knows the scale
}

// Of converts a node's style, using color if it has none.
func Of(s scene.Style, color paint.Color) Style {
	return Style{Font: Font(s.Font), Size: cmp.Or(s.Size, 14), Align: s.Align, Color: paint.Or(s.Color, color)}
}

func (s Style) size() float32 {
	if s.Fine {
		return s.Size
	}
	return max(s.Size, MinSize)
}

// em is the width of a glyph that is 1 wide at size 1.
func (s Style) em() float32 { return s.size() * (1 - s.Squeeze) }

// LineHeight is the distance from one line to the next.
func (s Style) LineHeight() float32 { return s.size() * cmp.Or(s.Leading, scene.LineSpacing) }

// Width is the width of text on one line.
func (s Style) Width(text string) float32 {
	width := float32(strings.Count(text, " ")) * shape(" ", s.Font).width
	for w := range strings.SplitSeq(text, " ") {
		width += shape(w, s.Font).width
	}
	return width * s.em()
}

// Fits reports whether text is no wider than width on one line.
func (s Style) Fits(text string, width float32) bool { return s.Width(text) <= width+slack }

// Squeezed narrows the letters, within reason, until text fits width.
func (s Style) Squeezed(text string, width float32) Style {
	for !s.Fits(text, width) && s.Squeeze < maxSqueeze-SqueezeStep/2 {
		s.Squeeze += SqueezeStep
	}
	return s
}

// Shrunk lowers the size, as far as least, until a light squeeze would make text fit width.
func (s Style) Shrunk(text string, width, least float32) Style {
	for s.Size-1 >= least && !s.Fits(text, width*1.08) {
		s.Size--
	}
	return s
}

// Shorten returns text if it fits width, or else its start and an ellipsis.
func (s Style) Shorten(text string, width float32) string {
	if s.Fits(text, width) {
		return text
	}
	return s.trailOff(text, width)
}

// Tail returns text if it fits width, or else an ellipsis and its end.
func (s Style) Tail(text string, width float32) string {
	if s.Fits(text, width) {
		return text
	}
	cuts := cutPoints(text)
	first := sort.Search(len(cuts)-1, func(i int) bool { return s.Fits(ellipsis+text[cuts[i]:], width) })
	return ellipsis + text[cuts[first]:]
}

func (s Style) trailOff(text string, width float32) string {
	return strings.TrimRight(text[:s.fitting(text, width-s.Width(ellipsis), 0)], " ,.:") + ellipsis
}

// trailOffAtWord is trailOff that leaves no part of a word, unless that is all there is room for.
func (s Style) trailOffAtWord(text string, width float32) string {
	end := s.fitting(text, width-s.Width(ellipsis), 0)
	if space := strings.LastIndexByte(text[:min(end+1, len(text))], ' '); end < len(text) && space > 0 {
		text = text[:space]
	}
	return s.trailOff(text, width)
}

// fitting is the length of the longest start of text that fits width and has at least least characters.
func (s Style) fitting(text string, width float32, least int) int {
	cuts := cutPoints(text)
	tooLong := sort.Search(len(cuts), func(i int) bool { return !s.Fits(text[:cuts[i]], width) })
	return cuts[min(max(tooLong-1, least), len(cuts)-1)]
}

// cutPoints lists where text can be cut without splitting a symbol or taking an accent from its letter.
func cutPoints(text string) []int {
	var cuts []int
	symbolEnd := 0
	for i, r := range text {
		if i > 0 && (i < symbolEnd || unicode.IsMark(r)) {
			continue
		}
		cuts = append(cuts, i)
		if r != '{' {
			continue
		}
		if at := symbolPattern.FindStringIndex(text[i:]); at != nil && at[0] == 0 {
			symbolEnd = i + at[1]
		}
	}
	return append(cuts, len(text))
}

// breakLine splits a paragraph after the words that fit width, or inside the first if none does.
func (s Style) breakLine(text string, width float32) (line, rest string) {
	end, used, space := -1, float32(0), s.Width(" ")
	for w := range strings.SplitSeq(text, " ") {
		if used += s.Width(w); used > width+slack {
			if end <= 0 {
				end = s.breakWord(text[:end+1+len(w)], width)
			}
			return text[:end], strings.TrimLeft(text[end:], " ")
		}
		end, used = end+1+len(w), used+space
	}
	return text, ""
}

func (s Style) breakWord(text string, width float32) int {
	end := s.fitting(text, width, 1)
	if hyphen := strings.LastIndexByte(text[:end], '-'); hyphen > 0 {
		return hyphen + 1
	}
	return end
}

// Wrap breaks text into lines no wider than width.
func (s Style) Wrap(text string, width float32) []string {
	var lines []string
	for _, l := range s.Fit(text, Box{Size: paint.Pt(width, 1e9)}).Lines {
		lines = append(lines, l.Text)
	}
	return lines
}

// Box is room for text.
type Box struct {
	Size  scene.Point
	Notch scene.Point // the size of a corner at the bottom right that is kept clear
}

// Block is text broken into lines.
type Block struct {
	Lines  []Line
	Height float32
	Cut    bool // some of the text did not fit
	Split  bool // a word was broken across lines
}

// Line is one line of a Block, with the height of its middle.
type Line struct {
	Text string
	Y    float32
}

// Fit wraps text to box, ending with an ellipsis if it runs out of room. There is always room for one line.
func (s Style) Fit(text string, box Box) Block {
	var b Block
	height := s.LineHeight()
	paragraphs := strings.Split(text, "\n")
	for i, rest := range paragraphs {
		for more := true; more; more = rest != "" {
			width, whole := box.Size.X, rest
			if box.Notch.X > 0 && b.Height+height > box.Size.Y-box.Notch.Y {
				width -= box.Notch.X
			}
			line := Line{Y: b.Height + height/2}
			line.Text, rest = s.breakLine(whole, width)
			b.Height += height
			b.Split = b.Split || rest != "" && whole[len(line.Text)] != ' ' && !strings.HasSuffix(line.Text, "-")
			last := rest == "" && i == len(paragraphs)-1
			if rest == "" && !last {
				b.Height += s.Gap
			}
			if b.Cut = !last && b.Height+height > box.Size.Y+height/8; b.Cut {
				line.Text = s.trailOffAtWord(whole, width)
			}
			b.Lines = append(b.Lines, line)
			if b.Cut {
				return b
			}
		}
	}
	return b
}
