//go:build !(windows || (darwin && cgo) || (linux && cgo && gtk))

package filedialog

// System is nil, since this build has no system dialogs.
func System() Ask { return nil }
