@_spi(Engine) import WhirlEngine

/// Marks a view's elements with a value, by which a `Canvas` finds its symbols and a `Grid` its rows.
package struct TagModifier: ElementModifier {
    let tag: AnyHashable

    package init(tag: AnyHashable) {
        self.tag = tag
    }

    package func update(_ element: TagElement, in context: UpdateContext) { element.tag = tag }
}

/// Holds a tag in the element tree, and has no effect on layout or drawing.
package final class TagElement: WrapperElement, DefaultWrapper {
    fileprivate(set) var tag: AnyHashable = 0
}
