@_spi(Engine) import WhirlEngine

/// A type that names a value which a view tells the `Layout` that it is in.
public protocol LayoutValueKey {
    associatedtype Value
    /// The value of a view that has not set one.
    static var defaultValue: Value { get }
}

extension View {
    /// Sets a value for the enclosing `Layout` to read from this view's `LayoutSubview`.
    public func layoutValue<Key: LayoutValueKey>(key: Key.Type, value: Key.Value) -> some View {
        wrapped(by: LayoutValueWriter<Key>(value: value))
    }
}

extension LayoutSubview {
    /// The value that the view has set for a key. Of two, the inner wins.
    public subscript<Key: LayoutValueKey>(key: Key.Type) -> Key.Value { read { $0[Key.self] } }
}

extension Element {
    /// The layout value that the modifiers of this element's view have set for a key. Of two, the inner wins.
    package subscript<Key: LayoutValueKey>(key: Key.Type) -> Key.Value {
        wrapped(LayoutValueElement<Key>.self).last?.value ?? Key.defaultValue
    }
}

/// Stores a layout value in an element during the update.
private struct LayoutValueWriter<Key: LayoutValueKey>: ElementModifier {
    let value: Key.Value

    func update(_ element: LayoutValueElement<Key>, in context: UpdateContext) {
        if !FieldLayout.comparing(Key.Value.self).isSame(element.value, value) { element.invalidateLayout() }
        element.value = value
    }
}

/// Holds a layout value in the element tree.
private final class LayoutValueElement<Key: LayoutValueKey>: WrapperElement, DefaultWrapper {
    var value: Key.Value = Key.defaultValue
}
