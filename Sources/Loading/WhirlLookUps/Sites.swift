import WhirlViews

// The view `Circle()` at site 7 is compiled as `_whirlView(7,Circle())`. Each of these marks returns its value with the
// type that it had, and does nothing else unless the run is inspected.

/// Whether the marks are in use, in the scene's process. Nothing here is API.
public enum _Sites {
    @usableFromInline
    nonisolated(unsafe) static var areWanted: Bool = false

    /// Call it between runs.
    package static func setWanted(_ isWanted: Bool) {
        areWanted = isWanted
        CanvasLayer.takesSites = isWanted
    }

    @usableFromInline
    static func note<Value>(view: Value, at site: Int) {
        guard MainQueue.isCurrent else { return }
        nonisolated(unsafe) let view = view
        MainActor.assumeIsolated { SiteLog.note(view, writtenAt: site) }
    }

    @usableFromInline
    static func noteCall(at site: Int) {
        if MainQueue.isCurrent { CanvasLayer.noteCall(at: site) }
    }

    @usableFromInline
    static func timing<Value>(_ value: Value, at site: Int) -> Value {
        (value as? any SiteCarrying)?.written(at: site) as? Value ?? value
    }
}

@inlinable @inline(__always) @discardableResult
public func _whirlView<Value>(_ site: Int, _ value: consuming Value) -> Value {
    if _Sites.areWanted { _Sites.note(view: copy value, at: site) }
    return value
}

@inlinable @inline(__always)
public func _whirlTiming<Value>(_ site: Int, _ value: Value) -> Value {
    _Sites.areWanted ? _Sites.timing(value, at: site) : value
}

@inlinable @inline(__always) @discardableResult
public func _whirlDrawing<Value>(_ site: Int, _ value: Value) -> Value {
    if _Sites.areWanted { _Sites.noteCall(at: site) }
    return value
}
