// Operators that use a scheduler, and so follow the scene's clock.

extension Publisher {
    public func receive<S: Scheduler>(on scheduler: S, options: S.SchedulerOptions? = nil)
        -> Publishers.ReceiveOn<Self, S>
    { Publishers.ReceiveOn(upstream: self, scheduler: scheduler, options: options) }

    public func subscribe<S: Scheduler>(on scheduler: S, options: S.SchedulerOptions? = nil)
        -> Publishers.SubscribeOn<Self, S>
    { Publishers.SubscribeOn(upstream: self, scheduler: scheduler, options: options) }

    public func delay<S: Scheduler>(
        for interval: S.SchedulerTimeType.Stride, tolerance: S.SchedulerTimeType.Stride? = nil, scheduler: S,
        options: S.SchedulerOptions? = nil
    ) -> Publishers.Delay<Self, S> {
        Publishers.Delay(
            upstream: self, interval: interval, tolerance: tolerance ?? scheduler.minimumTolerance,
            scheduler: scheduler, options: options)
    }

    public func debounce<S: Scheduler>(
        for dueTime: S.SchedulerTimeType.Stride, scheduler: S, options: S.SchedulerOptions? = nil
    ) -> Publishers.Debounce<Self, S> {
        Publishers.Debounce(upstream: self, dueTime: dueTime, scheduler: scheduler, options: options)
    }

    public func throttle<S: Scheduler>(for interval: S.SchedulerTimeType.Stride, scheduler: S, latest: Bool)
        -> Publishers.Throttle<Self, S>
    { Publishers.Throttle(upstream: self, interval: interval, scheduler: scheduler, latest: latest) }
}

extension Publishers {
    /// Delivers each value and the end by way of a scheduler.
    public struct ReceiveOn<Upstream: Publisher, Context: Scheduler>: Publisher {
        public typealias Output = Upstream.Output
        public typealias Failure = Upstream.Failure

        public let upstream: Upstream
        public let scheduler: Context
        public let options: Context.SchedulerOptions?

        public func receive<S: Subscriber<Output, Failure>>(subscriber: S) {
            let outlet = Outlet(to: subscriber)
            outlet.listen(to: upstream) { completion in
                scheduler.schedule(options: options) { outlet.send(completion: completion) }
            } onValue: { value in
                scheduler.schedule(options: options) { outlet.send(value) }
            }
        }
    }

    /// Subscribes by way of a scheduler.
    public struct SubscribeOn<Upstream: Publisher, Context: Scheduler>: Publisher {
        public typealias Output = Upstream.Output
        public typealias Failure = Upstream.Failure

        public let upstream: Upstream
        public let scheduler: Context
        public let options: Context.SchedulerOptions?

        public func receive<S: Subscriber<Output, Failure>>(subscriber: S) {
            let outlet = Outlet(to: subscriber)
            scheduler.schedule(options: options) { outlet.listen(to: upstream, onValue: outlet.send) }
        }
    }

    /// Passes on each value and the end some time later.
    public struct Delay<Upstream: Publisher, Context: Scheduler>: Publisher {
        public typealias Output = Upstream.Output
        public typealias Failure = Upstream.Failure

        public let upstream: Upstream
        public let interval: Context.SchedulerTimeType.Stride
        public let tolerance: Context.SchedulerTimeType.Stride
        public let scheduler: Context
        public let options: Context.SchedulerOptions?

        public func receive<S: Subscriber<Output, Failure>>(subscriber: S) {
            let outlet = Outlet(to: subscriber)
            func later(_ action: @escaping () -> Void) {
                scheduler.schedule(
                    after: scheduler.now.advanced(by: interval), tolerance: tolerance, options: options, action)
            }
            outlet.listen(to: upstream) { completion in
                later { outlet.send(completion: completion) }
            } onValue: { value in
                later { outlet.send(value) }
            }
        }
    }

    /// Passes on a value once some time has gone by with no other. The end drops a value that is still waiting.
    public struct Debounce<Upstream: Publisher, Context: Scheduler>: Publisher {
        public typealias Output = Upstream.Output
        public typealias Failure = Upstream.Failure

        public let upstream: Upstream
        public let dueTime: Context.SchedulerTimeType.Stride
        public let scheduler: Context
        public let options: Context.SchedulerOptions?

        public func receive<S: Subscriber<Output, Failure>>(subscriber: S) {
            let outlet = Outlet(to: subscriber)
            var count = 0
            outlet.listen(to: upstream) { completion in
                scheduler.schedule(options: options) { outlet.send(completion: completion) }
            } onValue: { value in
                count += 1
                let due: Context.SchedulerTimeType = scheduler.now.advanced(by: dueTime)
                scheduler.schedule(after: due, tolerance: scheduler.minimumTolerance, options: options) {
                    [position = count] in
                    if position == count { outlet.send(value) }
                }
            }
        }
    }

    /// Passes on at most one value in each interval: the first at once, and then the latest or the earliest that waits.
    public struct Throttle<Upstream: Publisher, Context: Scheduler>: Publisher {
        public typealias Output = Upstream.Output
        public typealias Failure = Upstream.Failure

        public let upstream: Upstream
        public let interval: Context.SchedulerTimeType.Stride
        public let scheduler: Context
        public let latest: Bool

        public func receive<S: Subscriber<Output, Failure>>(subscriber: S) {
            let outlet = Outlet(to: subscriber)
            var waiting: Output?
            var next: Context.SchedulerTimeType = scheduler.now
            func sendWaiting() {
                next = scheduler.now.advanced(by: interval)
                waiting.take().map(outlet.send)
            }
            outlet.listen(to: upstream) { completion in
                scheduler.schedule {
                    sendWaiting()
                    outlet.send(completion: completion)
                }
            } onValue: { value in
                let isScheduled: Bool = waiting != nil
                // The first after a pause is not replaced, though it too goes by way of the scheduler.
                if !isScheduled, next <= scheduler.now {
                    next = scheduler.now.advanced(by: interval)
                    return scheduler.schedule { outlet.send(value) }
                }
                if latest || !isScheduled { waiting = value }
                if !isScheduled { scheduler.schedule(after: next, sendWaiting) }
            }
        }
    }
}
