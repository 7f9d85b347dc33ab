package manual

import (
	"fmt"
	"io/fs"
	"regexp"
	"slices"
	"strings"

	"github.com/kitchentable-game/kitchentable/decks/pool"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/text"
)

var (
	linkPattern = regexp.MustCompile(`\[([^\]|]+)(?:\|([^\]]+))?\]`)
	markPattern = regexp.MustCompile(`^(-|\d\.) `)
)

const bullet = "•"

// read parses the chapters, whose format docs/developers/manual.md describes.
func read(files fs.FS) (*book, error) {
	paths, err := fs.Glob(files, "manual/*.txt")
	if err != nil {
		return nil, err
	}
	b := &book{byName: map[string]*entry{}}
	for _, path := range paths {
		data, err := fs.ReadFile(files, path)
		if err != nil {
			return nil, err
		}
		for i, line := range strings.Split(string(data), "\n") {
			if err := b.readLine(strings.TrimSpace(line)); err != nil {
				return nil, fmt.Errorf("%s:%d: %w", path, i+1, err)
			}
		}
	}
	return b, nil
}

func (b *book) readLine(line string) error {
	key, value, _ := strings.Cut(line, " ")
	switch {
	case line == "":
	case key == "#":
		b.chapters = append(b.chapters, &chapter{title: value})
	case key == "##" && len(b.chapters) > 0:
		return b.begin(value)
	case len(b.entries) == 0:
		return fmt.Errorf("%q belongs to no entry", line)
	default:
		return b.extend(b.entries[len(b.entries)-1], key, value)
	}
	return nil
}

// begin starts an entry. A keyword's opens with the reminder that the table shows for it.
func (b *book) begin(title string) error {
	c := b.chapters[len(b.chapters)-1]
	e := &entry{chapter: c, title: title}
	c.entries, b.entries = append(c.entries, e), append(b.entries, e)
	for keyword := card.Keywords(1); keyword != 0; keyword <<= 1 {
		if reminder := text.Explain(keyword); reminder != "" && strings.EqualFold(keyword.Names()[0], title) {
			e.paragraphs = append(e.paragraphs, paragraph{text: reminder, lead: true})
		}
	}
	return b.name(e, title)
}

func (b *book) extend(e *entry, key, value string) (err error) {
	switch key {
	case "also:":
		return b.name(e, strings.Split(value, "; ")...)
	case "printed:":
		e.printed, err = regexp.Compile(`(?im)(?:^|\W)(?:` + value + `)(?:$|\W)`)
	case "cards:", "annotated:":
		e.annotated = key == "annotated:"
		for name := range strings.SplitSeq(value, "; ") {
			c := cardNamed(name)
			if c == nil {
				return fmt.Errorf("there is no card named %q", name)
			}
			e.chosen = append(e.chosen, c)
		}
	default:
		e.paragraphs = append(e.paragraphs, paragraphOf(key+" "+value))
	}
	return err
}

// cardNamed finds anything that has a face, or returns nil.
func cardNamed(name string) *card.Card {
	for _, c := range slices.Concat(pool.Cards(), pool.Tokens(), pool.Extras()) {
		if folded(c.Name) == folded(name) {
			return c
		}
	}
	return nil
}

func (b *book) name(e *entry, names ...string) error {
	for _, name := range names {
		name = folded(name)
		if other := b.byName[name]; other != nil {
			return fmt.Errorf("%q already names the entry %q", name, other.title)
		}
		b.byName[name], e.names = e, append(e.names, name)
	}
	return nil
}

func paragraphOf(line string) paragraph {
	mark := markPattern.FindString(line)
	p, rest := paragraph{mark: strings.Replace(strings.TrimRight(mark, ". "), "-", bullet, 1)}, line[len(mark):]
	for {
		at := linkPattern.FindStringSubmatchIndex(rest)
		if at == nil {
			p.text += rest
			return p
		}
		words := rest[at[2]:at[3]]
		l := link{from: len(p.text) + at[0], to: len(p.text) + at[0] + len(words), topic: words}
		if at[4] >= 0 {
			l.topic = rest[at[4]:at[5]]
		}
		p.text, p.links, rest = p.text+rest[:at[0]]+words, append(p.links, l), rest[at[1]:]
	}
}
