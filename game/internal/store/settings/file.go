package settings

import "github.com/kitchentable-game/kitchentable/game/internal/store/jsonfile"

const version = 1

type file struct {
	Version int `json:"version"`
	Settings
}

// load reads a file in which any setting may be missing, and so keeps its default.
func load(path string) (Settings, error) {
	s := Default()
	s.Seasoned = true        // unless the file says otherwise
	s.LastTable.Chairs = nil // or the file's chairs would inherit from the default ones
	if err := jsonfile.Read(path, version, &s); err != nil {
		return Settings{}, err
	}
	if s.LastTable.Chairs == nil {
		s.LastTable.Chairs = Default().LastTable.Chairs
	}
	return s, s.validate()
}
