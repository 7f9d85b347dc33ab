// Package enumtext reads the names of enumerations, which files hold in place of
// numbers so that constants can be added and reordered.
package enumtext

import (
	"fmt"
	"strings"
)

// Parse sets value to the index of text among the names, whatever its case.
func Parse[T ~uint8](value *T, text []byte, names []string) error {
	for i, name := range names {
		if strings.EqualFold(name, strings.TrimSpace(string(text))) {
			*value = T(i)
			return nil
		}
	}
	return unknown(string(text), names)
}

// unknown is the error for a word that is none of two or more names.
func unknown(word string, names []string) error {
	last := len(names) - 1
	return fmt.Errorf("%q is not %s or %s", word, strings.Join(names[:last], ", "), names[last])
}
