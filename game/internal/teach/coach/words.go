package coach

import (
	"sync"

	"github.com/goccy/go-yaml"

	"github.com/kitchentable-game/kitchentable/assets"
)

// readWords reads a file in assets/coach. One that is missing or unsound is a fault in the build.
func readWords[Entry any](name string) (entries map[string]Entry) {
	data, err := assets.Coach.ReadFile("coach/" + name)
	if err == nil {
		err = yaml.UnmarshalWithOptions(data, &entries, yaml.Strict())
	}
	if err != nil {
		panic(err)
	}
	return entries
}

// topic is the ID of a tip.
type topic string

// template is a tip before its blanks are filled, as assets/coach/tips.yaml describes.
type template struct {
	Title, Term string
	Audience    audience
	Text        string
}

// audience is who is told of a topic without asking.
type audience string

const (
	anyone audience = "anyone"
	doer   audience = "doer"   // the seat that it happened to
	askers audience = "askers" // nobody: it is too plain to interrupt for
)

var templates = sync.OnceValue(func() map[string]template {
	all := readWords[template]("tips.yaml")
	addKeywordTemplates(all)
	return all
})

func (t topic) template() template { return templates()[string(t)] }
