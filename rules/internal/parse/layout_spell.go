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
var spellChangers = []string{"Overload", "Cleave", "Awaken", "Entwine", "Escalate", "Gift", "Ascend"}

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
		return "no spell to change"
	}
	word, rest := firstWord(l.text)
	if l.text == "Ascend" {
		return f.doFirst(l, keyword.AscendFirst())
	}
	if word == "Gift" {
		return cmp.Or(f.readGift(l), f.doFirst(l, keyword.GiftFirst(strings.TrimSpace(rest))))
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

// doFirst has the spell do something before the rest. It says why if it cannot.
func (f *face) doFirst(l line, e ir.Effect) (why string) {
	spell := &f.card.Abilities[f.spellAt]
	b := spell.Is.(ir.Spell).Body
	if b.Modes != nil {
		return "an instruction beside modes"
	}
	b.Do = sequence(e, b.Do)
	spell.Is, spell.Text = ir.Spell{Body: b}, l.printed+"\n"+spell.Text
	return ""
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
