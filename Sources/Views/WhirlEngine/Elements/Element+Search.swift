extension Element {
    /// The elements of a type among this one and those that it wraps, outermost first.
    package func wrapped<Kind>(_ kind: Kind.Type) -> [Kind] {
        sequence(first: self) { ($0 as? WrapperElement)?.child }.compactMap { $0 as? Kind }
    }

    /// The first of this element and its descendants that is of a type, parents before their children.
    package func first<Kind>(_ kind: Kind.Type) -> Kind? {
        if let match = self as? Kind { return match }
        for child in children {
            if let match: Kind = child.first(kind) { return match }
        }
        return nil
    }
}
