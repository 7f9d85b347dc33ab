package atomicfile_test

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	"golang.org/x/sys/windows"

	"github.com/kitchentable-game/kitchentable/game/internal/store/atomicfile"
)

// hold opens a file for a moment as a virus scanner may, letting nobody else in.
func hold(t *testing.T, path string) {
	t.Helper()
	const notShared = 0
	handle, err := windows.CreateFile(windows.StringToUTF16Ptr(path), windows.GENERIC_READ, notShared, nil,
		windows.OPEN_EXISTING, windows.FILE_ATTRIBUTE_NORMAL, 0)
	if err != nil {
		t.Fatal(err)
	}
	if os.Rename(path, path+".moved") == nil {
		t.Fatal("the hold does not stop a plain rename")
	}
	time.AfterFunc(200*time.Millisecond, func() { _ = windows.CloseHandle(handle) })
}

func TestABriefHoldOnAFileIsWaitedOut(t *testing.T) {
	// Not t.TempDir, which Go cannot remove under Wine 8.
	path := filepath.Join(os.TempDir(), fmt.Sprint("held-", os.Getpid()))
	if err := atomicfile.Write(path, []byte("old")); err != nil {
		t.Fatal(err)
	}
	hold(t, path)
	if err := atomicfile.Write(path, []byte("new")); err != nil {
		t.Fatal(err)
	}
	hold(t, path)
	if data, err := atomicfile.Read(path, 10); string(data) != "new" {
		t.Fatalf("read %q, %v", data, err)
	}
	hold(t, path)
	if err := atomicfile.Remove(path); err != nil {
		t.Fatal(err)
	}
	if _, err := os.Stat(path); err == nil {
		t.Error("the file is still there")
	}
}
