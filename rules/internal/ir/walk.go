package ir

import "reflect"

// Walk calls visit for each node of type T at or below root, parents first. It does not go into the definitions
// of tokens and the like, which may refer to one another, though it visits them if T is *Card.
func Walk[T, Root any](root Root, visit func(T)) {
	wanted := reflect.TypeFor[T]()
	walk(reflect.ValueOf(&root).Elem(), func(v reflect.Value) {
		if t := v.Type(); t == wanted || wanted.Kind() == reflect.Interface && t.Implements(wanted) {
			node, _ := reflect.TypeAssert[T](v)
			visit(node)
		}
	})
}

var (
	cardType    = reflect.TypeFor[Card]()
	thisPackage = cardType.PkgPath()
)

func walk(v reflect.Value, visit func(reflect.Value)) {
	switch v.Kind() { //nolint:exhaustive // all other kinds are leaves
	case reflect.Interface:
		if !v.IsNil() {
			walk(v.Elem(), visit)
		}
	case reflect.Pointer:
		if to := v.Type().Elem(); !v.IsNil() && to == cardType {
			visit(v)
		} else if !v.IsNil() && to.PkgPath() == thisPackage {
			walk(v.Elem(), visit)
		}
	case reflect.Slice:
		visit(v)
		for i := range v.Len() {
			walk(v.Index(i), visit)
		}
	case reflect.Struct:
		visit(v)
		if v.Type().PkgPath() == thisPackage {
			for i := range v.NumField() {
				walk(v.Field(i), visit)
			}
		}
	default:
		visit(v)
	}
}

// Contains reports whether there is a node of type T at or below root.
func Contains[T, Root any](root Root) (found bool) {
	Walk(root, func(T) { found = true })
	return found
}

// Includes reports whether a node has a certain leaf in it, such as a Role or a Figure.
func Includes[Leaf comparable, Node any](node Node, leaf Leaf) (found bool) {
	Walk(node, func(other Leaf) { found = found || other == leaf })
	return found
}

// flat joins some nodes as a List, which must itself be such a node. It drops nil parts and opens nested Lists.
func flat[List ~[]Node, Node any](parts []Node) (joined Node) {
	var all List
	for _, part := range parts {
		switch nested := any(part).(type) {
		case nil:
		case List:
			all = append(all, nested...)
		default:
			all = append(all, part)
		}
	}
	switch len(all) {
	case 0:
		return joined
	case 1:
		return all[0]
	default:
		return any(all).(Node)
	}
}
