/// Holds a value that is not a view, such as a modifier or a style, as a property of a view. The update then installs
/// the value's property wrappers along with the view's own.
package struct DynamicPropertyHost<Value> {
    package var value: Value

    package init(value: Value) {
        self.value = value
    }
}

extension DynamicPropertyHost: InstallableProperty {
    package mutating func install(storage: inout AnyObject?, in context: UpdateContext) -> Bool {
        let nested: Reference<[AnyObject?]> = storedObject(in: &storage, default: Reference([]))
        return FieldLayout.of(Value.self).install(in: &value, storage: &nested.value, context: context)
    }
}
