// Package atomicfile replaces files so that no reader, and no crash, meets half of one.
//
// On Windows a file cannot be replaced, moved or removed while a virus scanner or an indexer has it open. Every
// function here waits up to two seconds for that to pass.
package atomicfile

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/rogpeppe/go-internal/robustio"
)

// Write replaces the file at path with data, or leaves it as it was.
func Write(path string, data []byte) error {
	temp, err := os.CreateTemp(filepath.Dir(path), "."+filepath.Base(path)+"-*")
	if err != nil {
		return err
	}
	_, err = temp.Write(data)
	if err = errors.Join(err, temp.Sync(), temp.Close()); err == nil {
		err = Move(temp.Name(), path)
	}
	if err != nil {
		return errors.Join(err, Remove(temp.Name()))
	}
	return nil
}

// WriteInFolder is Write for a file whose folder may not exist yet. It makes that for the user alone.
func WriteInFolder(path string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	return Write(path, data)
}

// Read reads a whole file of at most the largest size, in bytes.
func Read(path string, largest int64) ([]byte, error) {
	switch info, err := os.Stat(path); {
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, &fs.PathError{Op: "read", Path: path, Err: errors.New("it is not a file")}
	case info.Size() > largest:
		return nil, fmt.Errorf("it is larger than %d KB", largest>>10)
	}
	return robustio.ReadFile(path)
}

// Move is os.Rename.
func Move(from, to string) error { return robustio.Rename(from, to) }

// Remove is os.Remove.
func Remove(path string) error {
	if info, err := os.Lstat(path); err != nil || info.IsDir() {
		return os.Remove(path)
	}
	return robustio.RemoveAll(path)
}

// SetAside renames a file to the first of path.damaged-1, path.damaged-2... that is free.
func SetAside(path string) error {
	for n := 1; ; n++ {
		aside := fmt.Sprint(path, ".damaged-", n)
		if _, err := os.Lstat(aside); err != nil {
			return Move(path, aside)
		}
	}
}
