package phone

import (
	"encoding/json"
	"testing"
	"unicode/utf8"
)

func FuzzReadTouch(f *testing.F) {
	f.Add([]byte(`{"stamp": 3, "control": "button/Keep"}`))
	f.Add([]byte(`{"stamp": 1, "control": "field/Type to search", "text": "Dr\u00e1gon"}`))
	f.Add([]byte(`{"stamp": 1e99, "control": null}`))
	f.Add([]byte("[[[[\xff"))
	f.Fuzz(func(t *testing.T, message []byte) {
		got, err := readTouch(message)
		if err != nil {
			if got != (touch{}) {
				t.Errorf("a refused message gives %+v", got)
			}
			return
		}
		tooLong := len(message) > longestMessage || utf8.RuneCountInString(got.Text) > longestText
		if tooLong || got.Stamp <= 0 || got.Control == "" || !utf8.ValidString(got.Text) || !json.Valid(message) {
			t.Errorf("%q was taken, as %+v", message, got)
		}
	})
}
