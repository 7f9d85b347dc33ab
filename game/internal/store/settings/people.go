package settings

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/kitchentable-game/kitchentable/game/internal/session/setup"
)

// Person is what is remembered under one name.
type Person struct {
	Help setup.Help `json:"help"`
	Told []string   `json:"told,omitempty"` // the topics that the coach has explained
}

// Forget has the coach explain everything again.
func (p *Person) Forget() { p.Told = nil }

// Person is who goes by a name, in any case. A new name has the coach, unless the game was played here before it had one.
func (s Settings) Person(name string) Person {
	if person, known := s.People[strings.ToLower(name)]; known {
		return person
	}
	return Person{Help: setup.Help{Coach: !s.Seasoned}}
}

// Remember edits what is kept under a name. Earlier copies of the settings stay as they were.
func (s *Settings) Remember(name string, edit func(*Person)) {
	person, people := s.Person(name), map[string]Person{}
	person.Told = slices.Clone(person.Told)
	edit(&person)
	maps.Copy(people, s.People)
	people[strings.ToLower(name)] = person
	s.People = people
}

// Helped is a table whose chairs are named, with each person given the help that is remembered for them.
func (s Settings) Helped(t setup.Table) setup.Table {
	t.Chairs = slices.Clone(t.Chairs)
	for i, chair := range t.Chairs {
		if chair.Who == setup.Human {
			t.Chairs[i].Help = s.Person(chair.Name).Help
		}
	}
	return t
}

func (s *Settings) validatePeople() error {
	for name, person := range s.People {
		if err := person.Help.Validate(); err != nil {
			return fmt.Errorf("for %q, %w", name, err)
		}
	}
	return nil
}
