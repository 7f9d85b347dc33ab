// Package atomicfile replaces files so that no reader, and no crash, meets half of one.
package atomicfile

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
)

// Write replaces the file at path with data, or leaves it as it was.
func Write(path string, data []byte) error {
	temp, err := os.CreateTemp(filepath.Dir(path), "."+filepath.Base(path)+"-*")
	if err != nil {
		return err
	}
	_, err = temp.Write(data)
	if err = errors.Join(err, temp.Sync(), temp.Close()); err == nil {
		err = os.Rename(temp.Name(), path)
	}
	if err != nil {
		return errors.Join(err, os.Remove(temp.Name()))
	}
	return nil
}

// SetAside renames a file to the first of path.damaged-1, path.damaged-2... that is free.
func SetAside(path string) error {
	for n := 1; ; n++ {
		aside := fmt.Sprint(path, ".damaged-", n)
		if _, err := os.Lstat(aside); err != nil {
			return os.Rename(path, aside)
		}
	}
}
