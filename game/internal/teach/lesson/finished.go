package lesson

// AnyFinished reports whether any lesson has been played to an ending.
func (p *Progress) AnyFinished() bool {
	for _, r := range p.records {
		if len(r.Found) > 0 {
			return true
		}
	}
	return false
}
