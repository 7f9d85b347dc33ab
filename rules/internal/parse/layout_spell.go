package parse

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/internal/keyword"
	"github.com/kitchentable-game/kitchentable/rules/mana"
)

// These keywords change what a spell's other lines mean, and so are read after them.
var spellChangers = []string{"Overload", "Cleave", "Awaken", "Entwine", "Escalate", "Gift", "Ascend", "Cipher"}

// firstWord cuts a line after its keyword.
func firstWord(text string) (word, rest string) {
	if end := strings.IndexAny(text, " —"); end >= 0 {
		return text[:end], text[end:]
	}
	return text, ""
}

func (f *face) changesSpell(l line) bool {
	word, _ := firstWord(l.text)
	return f.isSpell() && slices.Contains(spellChangers, word) && !strings.Contains(l.text, " — ")
}

// changeSpell reads one of the spellChangers. It says why if it cannot.
func (f *face) changeSpell(l line, all []line) (why string) {
	if f.spellAt < 0 || f.gaps != nil || l.under != nil {
		return NoSpellToChange
	}
	word, rest := firstWord(l.text)
	if l.text == "Ascend" {
		return f.surround(l, keyword.AscendFirst(), nil)
	}
	if l.text == "Cipher" {
		return f.surround(l, nil, keyword.Cipher())
	}
	if word == "Gift" {
		return cmp.Or(f.readGift(l), f.surround(l, keyword.GiftFirst(strings.TrimSpace(rest)), nil))
	}
	n, counted := 0, true
	if word == "Awaken" {
		number, after, _ := strings.Cut(strings.TrimSpace(rest), "—")
		n, counted = readDigits(number)
		rest = after
	}
	price, why := f.price(rest)
	spell := &f.card.Abilities[f.spellAt]
	b := spell.Is.(ir.Spell).Body
	if modal := word == "Entwine" || word == "Escalate"; why != "" || !counted || modal != (b.Modes != nil) {
		return cmp.Or(why, "the keyword cannot take that")
	}
	switch word {
	case "Entwine":
		b.Entwine = &price
		spell.Is, spell.Text = ir.Spell{Body: b}, spell.Text+"\n"+l.printed
	case "Escalate":
		b.Escalate = &price
		spell.Is, spell.Text = ir.Spell{Body: b}, l.printed+"\n"+spell.Text
	case "Awaken":
		f.give(l, keyword.Awaken(ir.N(n), price, b))
	default:
		rewrite := overloaded
		if word == "Cleave" {
			rewrite = cleaved
		}
		if b, why = f.respell(all, rewrite); why == "" {
			f.give(l, keyword.Rewritten(strings.ToLower(word), price, b))
		}
	}
	return why
}

// surround has the spell do something before the rest, or after it. It says why if it cannot.
func (f *face) surround(l line, before, after ir.Effect) (why string) {
	spell := &f.card.Abilities[f.spellAt]
	b := spell.Is.(ir.Spell).Body
	if b.Modes != nil {
		return "an instruction beside modes"
	}
	b.Do = ir.Sequence(before, b.Do, after)
	spell.Is = ir.Spell{Body: b}
	if before != nil {
		spell.Text = l.printed + "\n" + spell.Text
	} else {
		spell.Text += "\n" + l.printed
	}
	return ""
}

const fuse = "Fuse"

// fuseWith lets a split card's first half be cast with the other, if either has fuse.
func (f *face) fuseWith(other *face) {
	hasFuse := func(half *face) bool {
		return slices.ContainsFunc(half.lines(), func(l line) bool { return l.text == fuse })
	}
	if layouts[f.printed.Layout] != ir.Split || !hasFuse(f) && !hasFuse(other) {
		return
	}
	var bodies []ir.Body
	for _, half := range []*face{f, other} {
		if half.gaps == nil && len(half.card.Abilities) == 1 && half.spellAt == 0 && hasFuse(half) {
			b := half.card.Abilities[0].Is.(ir.Spell).Body
			b.Text = half.card.Abilities[0].Text
			bodies = append(bodies, b)
		}
	}
	if len(bodies) < 2 || bodies[0].Modes != nil || bodies[1].Modes != nil || other.card.Keywords != 0 {
		f.gap(fuse, "those halves cannot be fused")
		return
	}
	f.give(line{printed: fuse}, keyword.Fuse(bodies[0], bodies[1]))
}

func (f *face) readGift(l line) (why string) {
	gift := keyword.Gift(strings.TrimPrefix(l.text, "Gift "), !f.isSpell())
	if gift == nil || f.says("hoose an opponent") || f.says("hoose a player") {
		return "what is given, or to whom"
	}
	f.give(l, gift)
	return ""
}

var (
	overloaded = strings.NewReplacer("target", "each", "Target", "Each").Replace // 702.96a
	uncleaved  = strings.NewReplacer("[", "", "]", "").Replace
	bracketed  = regexp.MustCompile(`\[[^]]*]`)
)

func cleaved(text string) string { return bracketed.ReplaceAllString(text, "") } // 702.148a

func (l line) rewritten(rewrite func(string) string) line { return l.saying(rewrite(l.text)) }

// respell compiles the spell's lines again, with their text changed.
func (f *face) respell(all []line, rewrite func(string) string) (b ir.Body, why string) {
	printed := strings.Split(f.card.Abilities[f.spellAt].Text, "\n")
	again := *f
	again.card, again.spell, again.spellAt = new(*f.card), nil, -1
	again.card.Abilities = nil
	for _, l := range all {
		if l = l.rewritten(rewrite); !slices.Contains(printed, l.printed) || l.text == "" {
			continue
		}
		if why := again.extendSpell(l); why != "" {
			return ir.Body{}, why
		}
	}
	if again.spellAt < 0 {
		return ir.Body{}, "nothing is left of the spell"
	}
	return again.card.Abilities[again.spellAt].Is.(ir.Spell).Body, ""
}

// tiered reads the lines under "Tiered", each a name, a cost and a mode (702.183).
func (s *scope) tiered() ir.Body {
	b := ir.Body{MinModes: 1, MaxModes: 1}
	s.require(len(s.under) > 1 && len(s.under) <= ir.MaxChoices && s.face.isSpell(), "no modes to choose")
	for _, line := range s.under {
		text, isMode := strings.CutPrefix(line, bullet)
		symbols, does, _ := strings.Cut(withoutLabel(text), " — ")
		price, err := mana.Parse(symbols)
		s.require(isMode && symbols != "" && err == nil && price.X == 0, "that is no mode")
		mode := s.nested(does)
		mode.Text, mode.Cost = text, &ir.Cost{Mana: price}
		b.Modes = append(b.Modes, mode)
	}
	s.under = nil
	return b
}
