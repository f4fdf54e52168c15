@_spi(Reflection) import Swift
import WhirlCollections

/// A property wrapper, such as `State`, whose storage lives in the view's node, since view values do not last. The
/// update connects the wrapper to that storage before it evaluates the body.
@MainActor
package protocol InstallableProperty {
    /// - Parameter storage: the node's slot for this property; nil the first time.
    /// - Returns: whether installing changed the property's value, so that the body must be evaluated.
    mutating func install(storage: inout AnyObject?, in context: UpdateContext) -> Bool
}

/// A type with its own rule for the update's comparison of a view's properties, in place of comparing its fields.
@MainActor
package protocol ComparableInput {
    /// Whether a body that was evaluated with `other` need not be evaluated again with this value.
    func isSameInput(as other: Self) -> Bool
}

/// A type's stored properties, found once by reflection. The update uses them to install a view's property wrappers,
/// and to compare two view values so that it can skip an unchanged body.
///
/// This is the only code in the module that touches raw memory.
@MainActor
package final class FieldLayout {
    fileprivate typealias Comparison = @MainActor (UnsafeRawPointer, UnsafeRawPointer) -> Bool
    private typealias Installation = @MainActor (UnsafeMutableRawPointer, inout AnyObject?, UpdateContext) -> Bool

    private static var known: [ObjectIdentifier: FieldLayout] = [:]

    /// The type itself if it is a `PrimitiveView`, whose fields are then neither compared nor installed.
    let primitiveType: (any PrimitiveView.Type)?
    /// Whether the body must be evaluated in every frame of an animation. Shapes animate without that.
    let isAnimatable: Bool
    private(set) lazy var listingRole: ListingRole = ListingRole(of: type)
    private(set) lazy var isOnePlainView: Bool = ListingRole.isOnePlainView(type)
    private(set) lazy var typeName: String = String(String(describing: type).prefix { $0 != "<" })
    /// Whether a scene's author would know a view of the type by its name.
    private(set) lazy var isKnownByName: Bool = !isBuiltIn || type is any NamedView.Type || type is any UnaryView.Type
    /// Whether the type is one of Whirl's own that has no generic arguments, such as `Text`.
    private(set) lazy var isPlainBuiltIn: Bool = isBuiltIn && !String(describing: type).contains("<")
    private lazy var isBuiltIn: Bool = String(reflecting: type).starts(
        with: /Swift\.|Whirl(?!Scenes)|\(extension in Whirl/)
    private let type: Any.Type
    /// The fields that are compared as bytes. Neighbours with no padding between them share a range.
    private var byteRanges: [Range<Int>] = []
    private var comparisons: [(offset: Int, isSame: Comparison)] = []
    private var installations: [(offset: Int, install: Installation)] = []

    static func of(_ type: Any.Type) -> FieldLayout {
        if let fieldLayout: FieldLayout = known[ObjectIdentifier(type)] { return fieldLayout }
        let fieldLayout = FieldLayout(type)
        known[ObjectIdentifier(type)] = fieldLayout
        return fieldLayout
    }

    /// A layout whose `isSame` compares values of the type as it would if they were a view's property.
    package static func comparing<Value>(_ type: Value.Type) -> FieldLayout { of(DynamicPropertyHost<Value>.self) }

    private init(_ type: Any.Type) {
        self.type = type
        primitiveType = type as? any PrimitiveView.Type
        isAnimatable = type is any Animatable.Type && !(type is any Shape.Type)
        guard primitiveType == nil else { return }
        addComparisons(for: type, at: 0, isAggregate: !(type is AnyClass), trustsEquality: false)
        for field in Self.fields(of: type) {
            if let property = field.type as? any InstallableProperty.Type {
                installations.append((field.offset, Self.installation(of: property)))
            } else if let property = field.type as? any DynamicProperty.Type {
                installations.append((field.offset, Self.installation(ofCustom: property)))
            }
        }
    }

    /// Whether the values are the same, field by field. It errs towards false, which only costs an evaluation: closures
    /// that capture anything differ.
    package func isSame<T>(_ first: T, _ second: T) -> Bool {
        withUnsafePointer(to: first) { first in withUnsafePointer(to: second) { isSame(at: first, $0) } }
    }

    /// A hash that agrees with `isSame`. It reads only whole words of the fields that are compared as bytes.
    package func hash<T>(of value: T) -> Int { withUnsafePointer(to: value) { hash(at: $0) } }

    private func hash(at value: UnsafeRawPointer) -> Int {
        var hash = 0
        for range in byteRanges {
            for offset in stride(from: range.lowerBound, through: range.upperBound - 8, by: 8) {
                hash = stableHash(hash ^ value.loadUnaligned(fromByteOffset: offset, as: Int.self))
            }
        }
        return hash
    }

    private func isSame(at first: UnsafeRawPointer, _ second: UnsafeRawPointer) -> Bool {
        byteRanges.allSatisfy { memcmp(first + $0.lowerBound, second + $0.lowerBound, $0.count) == 0 }
            && comparisons.allSatisfy { $0.isSame(first + $0.offset, second + $0.offset) }
    }

    /// Connects each of the value's property wrappers to its slot in `storage`.
    /// - Returns: whether any property changed.
    func install<T>(in value: inout T, storage: inout [AnyObject?], context: UpdateContext) -> Bool {
        guard !installations.isEmpty else { return false }
        if storage.isEmpty { storage = Array(repeating: nil, count: installations.count) }
        return withUnsafeMutablePointer(to: &value) { base in
            var changed = false
            for (index, (offset, install)) in installations.enumerated() {
                changed = install(UnsafeMutableRawPointer(base) + offset, &storage[index], context) || changed
            }
            return changed
        }
    }

    private static func fields(of type: Any.Type) -> [(offset: Int, type: Any.Type, isAggregate: Bool)] {
        var fields: [(offset: Int, type: Any.Type, isAggregate: Bool)] = []
        _forEachField(of: type) { _, offset, type, kind in
            fields.append((offset, type, kind == .struct || kind == .tuple))
            return true
        }
        return fields
    }

    /// Recurses into structs and tuples, so that padding bytes are never compared. `==` is trusted only for collections,
    /// paths and animations: a scene's own `==` may leave out a property that the scene draws with.
    private func addComparisons(for type: Any.Type, at offset: Int, isAggregate: Bool, trustsEquality: Bool = true) {
        if let input = type as? any ComparableInput.Type {
            return comparisons.append((offset, Self.comparison(of: input)))
        }
        // A key path in generic code is a new object each time.
        if type is AnyKeyPath.Type {
            return comparisons.append((offset, Self.comparison(ofEquatable: AnyKeyPath.self)))
        }
        if trustsEquality, isAggregate, type is any Collection.Type || type == Path.self || type == Animation.self,
            let equatable = type as? any Equatable.Type
        {
            return comparisons.append((offset, Self.comparison(ofEquatable: equatable)))
        }
        // Only optional structs and tuples are opened. An object may be weak, and so not stored as its type says.
        if let optional = type as? any OptionalValue.Type, Self.fields(of: optional.hostType).first?.isAggregate == true
        {
            return comparisons.append((offset, optional.makeComparison()))
        }
        let fields: [(offset: Int, type: Any.Type, isAggregate: Bool)] = isAggregate ? Self.fields(of: type) : []
        for field in fields {
            addComparisons(for: field.type, at: offset + field.offset, isAggregate: field.isAggregate)
        }
        if fields.isEmpty {
            func size<T>(of type: T.Type) -> Int { MemoryLayout<T>.size }
            let start: Int = byteRanges.last?.upperBound == offset ? byteRanges.removeLast().lowerBound : offset
            byteRanges.append(start..<offset + _openExistential(type, do: size))
        }
    }

    private static func comparison<T: ComparableInput>(of type: T.Type) -> Comparison {
        { $0.assumingMemoryBound(to: T.self).pointee.isSameInput(as: $1.assumingMemoryBound(to: T.self).pointee) }
    }

    private static func comparison<T: Equatable>(ofEquatable type: T.Type) -> Comparison {
        { $0.assumingMemoryBound(to: T.self).pointee == $1.assumingMemoryBound(to: T.self).pointee }
    }

    private static func installation<T: InstallableProperty>(of type: T.Type) -> Installation {
        { $0.assumingMemoryBound(to: T.self).pointee.install(storage: &$1, in: $2) }
    }

    private static func installation<T: DynamicProperty>(ofCustom type: T.Type) -> Installation {
        { pointer, storage, context in
            let property: UnsafeMutablePointer<T> = pointer.assumingMemoryBound(to: T.self)
            var installed = DynamicPropertyHost<T>(value: property.pointee)
            let changed: Bool = installed.install(storage: &storage, in: context)
            installed.value.update()
            property.pointee = installed.value
            return changed
        }
    }
}

/// Lets an optional struct be compared field by field, and so without its padding.
@MainActor
private protocol OptionalValue {
    /// A struct whose one field is of the wrapped type.
    static var hostType: Any.Type { get }
    static func makeComparison() -> FieldLayout.Comparison
}

extension Optional: OptionalValue {
    fileprivate static var hostType: Any.Type { DynamicPropertyHost<Wrapped>.self }

    fileprivate static func makeComparison() -> FieldLayout.Comparison {
        let layout = FieldLayout.comparing(Wrapped.self)
        return { first, second in
            switch (first.load(as: Self.self), second.load(as: Self.self)) {
            case (let first?, let second?): layout.isSame(first, second)
            case (nil, nil): true
            default: false
            }
        }
    }
}
