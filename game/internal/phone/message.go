package phone

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

const (
	longestMessage = 1024 // bytes, from a phone
	longestText    = 60   // characters in a field
)

// touch is the one message that a phone sends. It names no seat, since its connection does.
type touch struct {
	Stamp   int     `json:"stamp"` // of the update that was on show
	Control Control `json:"control"`
	Text    string  `json:"text,omitempty"` // of a field
}

// update is the one message that a phone is sent. With no page, it only shows that the connection is alive.
type update struct {
	Stamp   int             `json:"stamp,omitempty"` // changes with the question, and with each touch that is taken
	Page    json.RawMessage `json:"page,omitempty"`
	Paused  bool            `json:"paused,omitempty"`
	Refused bool            `json:"refused,omitempty"` // the last touch was
}

func readTouch(message []byte) (touch, error) {
	var t touch
	if len(message) > longestMessage {
		return touch{}, errors.New("the message is too long")
	}
	if err := json.Unmarshal(message, &t); err != nil {
		return touch{}, fmt.Errorf("the message is not a touch: %w", err)
	}
	switch {
	case t.Stamp <= 0 || t.Control == "":
		return touch{}, errors.New("the touch lacks its stamp or its control")
	case utf8.RuneCountInString(t.Text) > longestText || strings.ContainsFunc(t.Text, unicode.IsControl):
		return touch{}, errors.New("the text is not one that a field could hold")
	}
	return t, nil
}
