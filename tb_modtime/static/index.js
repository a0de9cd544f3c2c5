var x,Ye,yo,$,Se,ie,Je,oe,Ze,Te,Ne,xo,Y=Symbol.for("pv"),ae={},le=[],vo=/^m(i|n|o|s|text|space)$/,et=Array.isArray,tt=le.slice,q=Object.assign;function z(t){t&&t.parentNode&&t.remove()}function re(t,e,o,r,n){var s={type:t,props:e,key:o,ref:r,__k:null,__:null,__b:0,__e:null,__c:null,constructor:Y,__v:n||++Ye,__i:-1,__u:0};return!n&&x.vnode&&x.vnode(s),s}function N(t){return t.children}function ne(t,e){this.props=t,this.context=e,this.__g=0}function j(t,e){if(e!=null){for(var o;e<t.__k.length;e++)if((o=t.__k[e])&&o.__e)return o.__e;if(typeof t.type!="function"||t.props.__P)return null}return t.__&&j(t.__,t.__i+1)}function Qe(t){(8&t.__g||(t.__g|=8,$.push(t),ie++))&&Se==x.debounceRendering||((Se=x.debounceRendering)||queueMicrotask)(ot)}function ot(){try{for(var t,e,o,r,n,s,i,l=1;$.length;)if(x.__k&&x.__k(),$.length>l&&$.sort(Je),t=$.shift(),l=$.length,t&&8&t.__g&&(n=t.__P)&&(r=(e=t.__v).__e,s=[],i=[],(o=q({constructor:Y},e)).__v=e.__v+1,x.vnode&&x.vnode(o),Ee(n,o,e,t.__n,n.namespaceURI,32&e.__u?[r]:null,s,r||j(e),32&e.__u,i),o.__v=e.__v,o.__.__k[o.__i]=o,it(s,o,i),e.__=e.__e=null,o.__e!=r))for(;(o=o.__)&&o.__c&&!o.props.__P;)o.__e=null,o.__k.some(function(p){return p&&(o.__e=p.__e)})}finally{(ie=$.length)&&(Se||queueMicrotask)(ot)}}function rt(t,e,o,r,n,s,i,l,p,d,u){var m,_,c,b,h,g,f,y=r.__k||le;for(et(e)||(e=[e]),p=wo(o,e,y,p,g=e.length),m=0;m<g;m++)(c=o.__k[m])!=null&&(_=~c.__i&&y[c.__i]||ae,c.__i=m,f=Ee(t,c,_,n,s,i,l,p,d,u),b=c.__e,(_.ref!=c.ref||8&_.__u)&&(_.ref&&Re(_.ref,null,c,_),c.ref&&u.push(c.ref,c.__c||b,c)),h=h||b,!(4&c.__u)||c.__v&&p&&p==_.__e&&typeof c.type=="function"?typeof c.type=="function"&&f!==void 0?p=f:b&&(p=b.nextSibling):p=nt(c,p,t,!_.__v),_.__&&(_.__=_.__e=null),c.__u&=-21);return o.__e=h,p}function wo(t,e,o,r,n){var s,i,l,p,d,u,m,_,c,b=o.length,h=b,g=0,f=0,y=t.__k=Array(n);for(s=0;s<n;s++)(i=e[s])!=null&&typeof i!="boolean"&&typeof i!="function"?(typeof i!="object"||i.constructor===String?i=y[s]=re(null,i):et(i)?i=y[s]=re(N,{children:i}):i.constructor===Y&&i.__b?i=y[s]=re(i.type,i.props,i.key,i.ref,i.__v):y[s]=i,p=s+g,i.__=t,i.__b=t.__b+1,l=null,~(d=i.__i=ko(i,o,p,h))&&(h--,(l=o[d])&&(l.__u|=2)),l&&l.__v?(i.__u|=16,d==p-1?g--:d==p+1?g++:d!=p&&(d>p?g--:g++,f=1)):(~d||(n>b?g--:n<b&&g++),typeof i.type!="function"&&(i.__u|=4))):y[s]=null;if(f){for(u=[],m=[],s=0;s<n;s++)if((i=y[s])&&16&i.__u){for(g=0,_=u.length;g<_;)u[c=g+_>>1]<i.__i?g=c+1:_=c;u[g]=i.__i,m[s]=g+1}for(g=u.length;s--;)m[s]&&(m[s]==g?g--:y[s].__u|=4)}if(h)for(s=0;s<b;s++)!(l=o[s])||2&l.__u||(l.__e==r&&(r=j(l)),Me(l,l));return r}function nt(t,e,o,r){var n,s,i,l,p;if(typeof t.type=="function"){if(t.props.__P)return e;if(n=t.__k)for(s=0;s<n.length;s++)(i=n[s])&&(i.__=t,e=nt(i,e,o,!1));return e}for(e&&!e.parentNode&&(e=j(t))&&!e.parentNode&&(e=null),l=t.__e,p=e;p&&p.nodeType==8;)p=p.nextSibling;for(l!=p&&(!r&&o.moveBefore&&l.parentNode?o.moveBefore(l,e):o.insertBefore(l,e||null)),e=l;(e=e&&e.nextSibling)&&e.nodeType==8&&!e.data.startsWith("$s"););return e}function ko(t,e,o,r){var n,s=t.key,i=t.type,l=e[o],p=l&&!(2&l.__u);if(l===null&&s==null||p&&s==l.key&&i==l.type)return o;if(r>(p?1:0)){for(n=o-1;n>=0;n--)if((l=e[n])&&!(2&l.__u)&&s==l.key&&i==l.type)return n;for(n=o+1;n<e.length;n++)if((l=e[n])&&!(2&l.__u)&&s==l.key&&i==l.type)return n}return-1}function Xe(t,e,o){o==null&&(o=""),e[0]=="-"?t.setProperty(e,o):t[e]=o}function te(t,e,o,r,n){var s,i;if(e=="style")if(typeof o=="string")t.style.cssText=o;else{if(typeof r=="string"&&(t.style.cssText=r=""),r)for(e in r)o&&e in o||Xe(t.style,e);if(o)for(e in o)r&&o[e]===r[e]||Xe(t.style,e,o[e])}else if(e[0]=="o"&&e[1]=="n")typeof o!="function"&&(o=null),(t.__e||(t.__e={}))[e]=o,o&&typeof r=="function"||(i=Ne[e]||(Ne[e]=Co(e)),(t.__a||(t.__a={}))[e]=Te,s=e!=(e=e.replace(Ze,"$1")),(e=e.slice(2))[0]<"a"&&(e=e.toLowerCase()),o?t.addEventListener(e,i,s):t.removeEventListener(e,i,s));else{if(n=="http://www.w3.org/2000/svg")e=e.replace(/xlink(H|:h)/,"h").replace(/sName$/,"s");else if(e!="width"&&e!="height"&&e!="href"&&e!="list"&&e!="form"&&e!="tabIndex"&&e!="download"&&e!="rowSpan"&&e!="colSpan"&&e!="role"&&e!="popover"&&e in t)try{return void(t[e]=o??"")}catch{}if(typeof o=="function")return;o==null||o===!1&&e[4]!="-"?t.removeAttribute(e):t.setAttribute(e,e=="popover"&&o==1?"":o)}}function Co(t){return function(e){var o=this.__e;if(o){if(o=o[t],e[oe]==null)e[oe]=Te++;else if(e[oe]<this.__a[t])return;return o(x.event?x.event(e):e)}}}function Ee(t,e,o,r,n,s,i,l,p,d){var u,m,_,c,b,h,g,f,y,w,v,Ce,je,We,B,Ke,U,V,O=e.type;if(e.constructor!==Y)return null;128&o.__u&&(p=32&o.__u,u=o.__c.__z)&&(e.__u|=p,m=s=[],u.nodeType==8?l=se(u,s):s.push(u),l=s[0]||l),(u=x.__b)&&u(e);e:if(typeof O=="function"){_=i.length;try{if(f=e.props,y=(u=O.prototype)&&u.render,w=(u=O.contextType)&&r[u.__c],v=u?w?w.props.value:u.__:r,(c=o.__c)?(e.__c=c,2&c.__g&&(c.__g|=1)):(y?e.__c=c=new O(f,v):(e.__c=c=new ne(f,v),c.constructor=O,c.render=No),w&&w.sub(c),c.state||(c.state={}),c.__n=r,c.__g|=8,c.__h=[],c.__k=[]),y&&(c.__s||(c.__s=c.state),O.getDerivedStateFromProps&&(c.__s==c.state&&(c.__s=q({},c.__s)),q(c.__s,O.getDerivedStateFromProps(f,c.__s)))),b=c.props,h=c.state,c.__v=e,o.__c){if(f!==b&&y&&!O.getDerivedStateFromProps&&c.componentWillReceiveProps&&c.componentWillReceiveProps(f,v),e.__v==o.__v&&!(8&c.__g)||!(4&c.__g)&&c.shouldComponentUpdate&&c.shouldComponentUpdate(f,c.__s,v)===!1){e.__v!=o.__v&&(c.props=f,c.state=c.__s,c.__g&=-9),e.__e=o.__e,e.__k=o.__k,e.__k.some(function(E){E&&(E.__=e)}),le.push.apply(c.__h,c.__k),c.__k=[],c.__h.length&&i.push(c),l=j(o);break e}c.componentWillUpdate&&c.componentWillUpdate(f,c.__s,v),y&&c.componentDidUpdate&&c.__h.push(function(){c.componentDidUpdate(b,h,g)})}else y&&!O.getDerivedStateFromProps&&c.componentWillMount&&c.componentWillMount(),y&&c.componentDidMount&&c.__h.push(c.componentDidMount);c.context=v,c.props=f,c.__P=t,c.__g&=-5,Ce=x.__r,je=y?1:25;do c.__g&=-9,Ce&&Ce(e),u=c.render(c.props,c.state=c.__s,c.context);while(8&c.__g&&--je);y&&(le.push.apply(c.__h,c.__k),c.__k=[]),c.state=c.__s,c.getChildContext&&(r=q({},r,c.getChildContext())),y&&o.__c&&c.getSnapshotBeforeUpdate&&(g=c.getSnapshotBeforeUpdate(b,h)),We=u&&u.type===N&&u.key==null?u.props.children:u,f.__P&&(u=l,n=(t=f.__P).namespaceURI,p=s=null,o.props&&o.props.__P!=t&&(o.__k.some(function(E){E&&Me(E,E)}),o.__k=null),l=o.__k&&j(o,0)),l=rt(t,We,e,o,r,n,s,i,l,p,d),f.__P&&(e.__e=null,l=u),e.__u&=-161,m&&m.some(z),c.__h.length&&i.push(c),1&c.__g&&(c.__g&=-4)}catch(E){if(i.length=_,e.__v=null,p||s)if(E&&E.then){if(e.__u|=128|p,s){for(~(U=s.indexOf(l||void 0))||(U=s.length);(V=s[U-1])&&V.nodeType==8;)U--;for(;U<s.length;U++)if(V=s[U])if(s[U]=null,B){if(V==Ke)break}else{if(V.nodeType!=8)break;V.data.startsWith("$s")&&(Ke=se(B=V))}}if(!B){for(;l&&l.nodeType==8&&l.nextSibling;)l=l.nextSibling;B=l}(u=se(B=e.__c.__z||(e.__c.__z=B)))?(e.__e=B,l=u):e.__e=l,l=l&&l.nextSibling}else s&&s.some(z);else e.__e=o.__e;e.__k||(e.__k=o.__k||[]),e.__k.some(function(Ge){Ge&&(Ge.__=e)}),E&&E.then||st(e),(u=o.__c)&&u.__v!=e&&((e.__c=u).__v=e),x.__e(E,e,o)}}else l=e.__e=So(o.__e,e,o,r,n,s,i,p,d,t);return(u=x.diffed)&&u(e),l}function se(t,e){if(t&&t.nodeType==8&&t.data.startsWith("$s"))for(var o=1;t=t.nextSibling;){if(t.nodeType==8){if(t.data.startsWith("$s"))o++;else if(t.data.startsWith("/$s")&&!--o)return t}e&&e.push(t)}}function st(t){t&&(t.__c&&(t.__c.__g|=4),t.__k&&t.__k.some(st))}function it(t,e,o){for(var r=0;r<o.length;)Re(o[r++],o[r++],o[r++]);x.__c&&x.__c(e,t),t.some(function(n){try{t=n.__h,n.__h=[],t.some(function(s){s.call(n)})}catch(s){x.__e(s,n.__v)}})}function So(t,e,o,r,n,s,i,l,p,d){var u,m,_,c,b,h,g,f,y=o.props||ae,w=e.props,v=e.type;if(v=="svg"?n="http://www.w3.org/2000/svg":v=="math"?n="http://www.w3.org/1998/Math/MathML":n||(n="http://www.w3.org/1999/xhtml"),s){for(u=0;u<s.length;u++)if((b=s[u])&&(v?b.localName==v:b.nodeType==3)){t=b,s[u]=null;break}}if(!t){if(f=d.ownerDocument||document,!v)return f.createTextNode(w);t=f.createElementNS(n,v,w.is?w:d),l&&(x.__m&&x.__m(e,s),l=!1),s=null}if(v){if(d=v=="template"&&t.content||t,s=v=="textarea"&&w.defaultValue!=null?null:s&&tt.call(d.childNodes),!l&&s)for(y={},u=0;u<t.attributes.length;u++)y[(b=t.attributes[u]).name]=b.value;for(u in y)b=y[u],u=="dangerouslySetInnerHTML"?_=b:u=="children"||u in w||u=="value"&&"defaultValue"in w||u=="checked"&&"defaultChecked"in w||te(t,u,null,b,n);for(u in w)b=w[u],u=="children"?c=b:u=="dangerouslySetInnerHTML"?m=b:u=="value"?h=b:u=="checked"?g=b:l&&typeof b!="function"||y[u]===b||te(t,u,b,y[u],n);m?(l||_&&(m.__html==_.__html||m.__html==t.innerHTML)||(t.innerHTML=m.__html),e.__k=[]):(_&&(t.textContent=""),(v=="foreignObject"||n=="http://www.w3.org/1998/Math/MathML"&&vo.test(v))&&(n="http://www.w3.org/1999/xhtml"),rt(d,c,e,o,r,n,s,i,s?s[0]:o.__k&&j(o,0),l,p),s&&s.some(z)),l&&v!="textarea"||(u="value",v=="progress"&&h==null?t.removeAttribute(u):h==null||h===t[u]&&(v!="progress"||h)||te(t,u,h,y[u],n),u="checked",g!=null&&g!=t[u]&&te(t,u,g,y[u],n))}else y===w||l&&t.data==w||(t.data=w);return t}function Re(t,e,o,r){try{typeof t=="function"?e?e.__x=t(e)||1:r&&(r=r.__c||r.__e)&&(e=r.__x)&&(r.__x=null,typeof e=="function"?e():t(null)):t.current=e}catch(n){x.__e(n,o)}}function Me(t,e,o){var r,n,s,i;if(x.unmount&&x.unmount(t),!(r=t.ref)||r.current&&r.current!=t.__e||Re(r,null,e,t),r=t.__c){if(r.componentWillUnmount)try{r.componentWillUnmount()}catch(l){x.__e(l,e)}r.__P=r.__n=null}if(r=t.__k)for(i=0;i<r.length;i++)r[i]&&Me(r[i],e,typeof t.type!="function"||o&&!t.props.__P);o||((r=t.__c)&&(r=r.__z)&&(n=se(r,s=[]))&&(r==t.__e&&s.some(z),z(n),z(r)),z(t.__e)),t.__e=t.__c=t.__=null}function No(t,e,o){return this.constructor(t,o)}function at(t,e){var o,r,n,s;x.__&&x.__(t,e),e.nodeType==9&&(e=e.documentElement),r=(o=t&&32&t.__u)?null:e.__k,e.__k=re(N,{children:[t]}),n=[],s=[],Ee(e,e.__k,r||ae,ae,e.namespaceURI,r?null:e.firstChild?tt.call(e.childNodes):null,n,r?r.__e:e.firstChild,o,s),it(n,e.__k,s),e.__k.props.children=null}x={__e:function(t,e,o,r){for(var n,s,i;e=e.__;)if((n=e.__c)&&(e=n.__v)&&!(1&n.__g)){n.__g|=4;try{if((i=(s=n.constructor)&&s.getDerivedStateFromError)&&n.setState(s.getDerivedStateFromError(t)),n.componentDidCatch&&(n.componentDidCatch(t,r||{}),i=1),i&&8&n.__g)return void(n.__g|=2)}catch(l){t=l}}throw ie=0,t}},Ye=0,yo=function(t){return t!=null&&t.constructor===Y},ne.prototype.setState=function(t,e){var o=this.__s;o&&o!=this.state||(o=this.__s=q({},this.state)),typeof t=="function"&&(t=t(q({},o),this.props)),t&&(q(o,t),this.__v&&(e&&this.__k.push(e),Qe(this)))},ne.prototype.forceUpdate=function(t){this.__v&&(this.__g|=4,t&&this.__h.push(t),Qe(this))},ne.prototype.render=N,$=[],ie=0,Je=function(t,e){return t.__v.__b-e.__v.__b},oe=Symbol(),Ze=/(PointerCapture)$|Capture$/i,Te=0,Ne={},xo=0;var ht,T,lt,Pe=Object.is,Z=0,_t=[],ce=[],k=x,ct=k.__r,ut=k.diffed,pt=k.__c,dt=k.unmount;function ue(t){var e=ht++;k.__h&&k.__h(T,e,Z||t),Z=0;var o=T.__H||(T.__H={__:[],__h:[]});return o.__[e]||(o.__[e]={})}function A(t){return Z=1,To(bt,t)}function To(t,e,o){var r,n=ue(2);return n.t=t,n.__c||(n.__=[o?o(e):bt(void 0,e),function(s){var i=(n.__N||n.__)[0],l=n.t(i,s);Pe(i,l)||(n.__N=[l,n.__[1]],n.__c.setState({}))}],n.__c=T,T.__f||(T.__f=!0,T.shouldComponentUpdate=(r=T.shouldComponentUpdate,function(s,i,l){var p=this.__H;if(!p)return!0;var d=!1,u=this.props!=s;if(p.__.some(function(_){_.__N&&(d=!0,Pe(_.__[0],_.__N[0])||(u=!0))}),r){var m=r.call(this,s,i,l);return d?m||u:m}return!d||u}))),n.__}function M(t,e){var o=ue(3);!k.__s&&Ae(o.__H,e)&&(o.__P=!0,o.__=t,o.u=e,T.__H.__h.push(o))}function pe(t,e){var o=ue(4);!k.__s&&Ae(o.__H,e)&&(o.__P=!1,o.__=t,o.u=e,T.__h.push(o))}function X(t){return Z=5,F(function(){return{current:t}},[])}function F(t,e){var o=ue(7);return Ae(o.__H,e)&&(o.__=t(),o.__H=e),o.__}function Oe(t,e){return Z=8,F(function(){return t},e)}function gt(t){for(var e,o=[],r=function(){try{J(e)}catch(n){t?k.__e(n,{__:(e=e.__P)&&e.__v}):(e.__c=function(){throw n},o.push(e))}};e=ce.shift();)r();ce=o}function Eo(){var t;do for(gt(1);t=_t.shift();){var e=t.__H;if(t.__P&&e)try{e.__h.some(J),e.__h.some(Fe),e.__h=[]}catch(o){e.__h=[],k.__e(o,t.__v)}}while(ce.length)}k.__k=gt,k.__r=function(t){ct&&ct(t);var e=t.__c,o=e.__H;o&&(T==e?e.__h=[]:(o.__h.some(J),o.__h.some(Fe)),o.__h=[],o.__.some(function(r){r.__N&&(r.__=r.__N),r.u=r.__N=void 0})),T=e,ht=0},k.diffed=function(t){ut&&ut(t);var e=t.__c;e&&e.__H&&(e.__H.__h.length&&mt(_t.push(e)),e.__H.__.some(function(o){o.u&&(o.__H=o.u)})),T=null},k.__c=function(t,e){e.some(function(o){try{o.__h.some(J),o.__h=o.__h.filter(function(r){return!r.__||Fe(r)})}catch(r){o.__h=[function(){throw r}]}}),pt&&pt(t,e)},k.unmount=function(t){dt&&dt(t);var e,o,r=t.__c;r&&r.__H&&(r.__H.__.some(function(n){try{if(n.__P&&n.__c){if(o===void 0){for(o=t.__;o&&(!o.__c||!o.__c.__P);)o=o.__;o=o&&o.__c}n.__P=o,mt(ce.push(n))}else J(n)}catch(s){e=s}}),r.__H=void 0,e&&k.__e(e,r.__v))};var ft=typeof requestAnimationFrame=="function";function Ro(t){var e=function(){clearTimeout(o),ft&&cancelAnimationFrame(r),setTimeout(t)},o=setTimeout(e,35),r=ft&&requestAnimationFrame(e)}function mt(t){t!=1&&lt==k.requestAnimationFrame||((lt=k.requestAnimationFrame)||Ro)(Eo)}function J(t){var e=t.__c;typeof e=="function"&&(t.__c=void 0,e())}function Fe(t){t.__c=t.__()}function Ae(t,e){return!t||t.length!=e.length||e.some(function(o,r){return!Pe(o,t[r])})}function bt(t,e){return typeof e=="function"?e(t):e}var P=["forward","backward","recompute","communication"];var W=[...P,"total","self","calls","parameters"],Ue="outside:",yt=Object.fromEntries(W.map(t=>[t,null]));function xt(t,e){let o=[],r=new Map;for(let n of t.modules){let s={key:n.path,kind:"module",label:n.name,path:n.path,className:n.class,figures:Mo(n,e,t.steps.length),reasons:n.reasons,children:[]};r.set(n.path,s),(r.get(n.parent)?.children??o).push(s)}return o}function vt(t,e){let o=(n,s,i,l=[])=>({key:Ue+n,kind:"outside",label:s,path:s,className:null,figures:{...yt,total:i},reasons:{},children:l}),r=t.outside.map(n=>o(n.name,n.name,(n[`${e}_us`]??0)/t.steps.length)).filter(n=>n.figures.total);return o("","Outside modules",H(r).total??0,r)}function de(t,e){return(t.total[`${e}_us`]??0)/t.steps.length}function H(t){let e={...yt};for(let o of W)e[o]=Le(t.map(r=>r.figures[o]));return e}function fe(t){let e=P.filter(r=>t.every(n=>n.reasons[r])),o=t.find(r=>!r.reasons.forward)??t[0];return Object.fromEntries(e.map(r=>[r,o?.reasons[r]]))}function K(t,e){for(let o of t)e(o)!==!1&&K(o.children,e)}function G(t,e){for(let o of t){if(o.key===e)return[o];let r=G(o.children,e);if(r.length)return[o,...r]}return[]}function Mo(t,e,o){let r=s=>s===null?null:s/o,n=s=>r(t[s][`${e}_us`]);return{forward:n("forward"),backward:n("backward"),recompute:n("recompute"),communication:n("communication"),total:Le(P.map(n)),self:r(Le(P.map(s=>t[s][`${e}_self_us`]))),calls:r(t.calls),parameters:t.parameters}}function Le(t){let e=null;for(let o of t)o!==null&&(e=(e??0)+o);return e}var wt="",kt={rows:new Map,subtrees:new Map};function me(t,e,o){let r=new Map(t.rows);for(let n of e)r.set(n.key,o);return{...t,rows:r}}function Ct(t,e,o){let[r,n]=[new Map(t.rows),new Map(t.subtrees)];return K([e],s=>{r.delete(s.key),n.delete(s.key)}),{rows:r,subtrees:n.set(e.key,o)}}function St(t){return{rows:new Map,subtrees:new Map([[wt,t]])}}function $e(t){let e=r=>r.figures.total??0;if(!t.length)return[];let o=t.reduce((r,n)=>e(n)>e(r)?n:r);return[o.key,...e(o)?$e(o.children):[]]}function Nt(t,e,o){let r=[],n=(s,i,l)=>s.forEach((p,d)=>{let u=e.subtrees.get(p.key)??l,m=e.rows.get(p.key)??u??o.has(p.key),_={node:p,level:(i?.level??0)+1,position:d+1,siblings:s.length,isOpen:m&&p.children.length>0,parent:i};r.push(_),_.isOpen&&n(p.children,_,u)});return n(t,void 0,e.subtrees.get(wt)),r}function he({rows:t,subtrees:e}){let o=(r,n,s)=>[...r].map(([i,l])=>`${l?n:s}:${i.replace(/[%,]/g,encodeURIComponent)}`);return[...o(e,"O","C"),...o(t,"o","c")].join(",")}function _e(t){let[e,o]=[new Map,new Map];for(let r of t.split(",").filter(n=>/^[oc]:/i.test(n))){let n=r.slice(2).replace(/%25|%2C/g,decodeURIComponent);(/^[oc]/.test(r)?e:o).set(n,/^o/i.test(r))}return{rows:e,subtrees:o}}var He="p.modtime.";function De(t){let e=new URLSearchParams(t.replace(/^#/,"")),o=n=>e.get(He+n)??"",r=W.find(n=>n===o("sort"));return{recording:o("recording"),steps:o("steps"),clock:["host","device"].find(n=>n===o("clock"))??null,sort:r?{by:r,ascending:o("order")==="ascending"}:null,search:o("search"),focus:o("focus"),byClass:o("group")==="class",fold:o("fold")==="1",expansion:_e(o("open")),searchExpansion:_e(o("searchOpen")),classExpansion:_e(o("classOpen")),selected:o("selected")}}function Tt(t,e){let o={recording:e.recording,steps:e.steps,clock:e.clock,sort:e.sort?.by,order:e.sort?.ascending&&"ascending",search:e.search,focus:e.focus,group:e.byClass&&"class",fold:e.fold&&"1",open:he(e.expansion),searchOpen:he(e.searchExpansion),classOpen:he(e.classExpansion),selected:e.selected},r=(t.slice(1)||"modtime").split("&").filter(s=>!s.startsWith(He)),n=Object.entries(o).flatMap(([s,i])=>i?[new URLSearchParams({[He+s]:i}).toString().replaceAll("+","%20")]:[]);return`#${[...r,...n].join("&")}`}var Po=300,Et=-1/0;function Rt(){let{body:t}=parent.document,e=()=>{document.documentElement.classList.toggle("dark",t.classList.contains("dark-mode"))};new MutationObserver(e).observe(t,{attributeFilter:["class"]}),e()}function Mt(){let[t,e]=A(0),o=Oe(()=>e(r=>r+1),[]);return M(()=>{Object.assign(window.frameElement??{},{reload:o})},[]),[t,o]}function Pt(){let[t,e]=A(()=>De(parent.location.hash));return M(()=>{let o=()=>Ie()&&e(De(parent.location.hash));return parent.addEventListener("hashchange",o),()=>parent.removeEventListener("hashchange",o)},[]),M(()=>{let r=setTimeout(()=>{if(!Ie())return;let{history:n,location:s}=parent,i=Tt(s.hash,t);n.replaceState(n.state,"",s.pathname+s.search+i),Et=performance.now()},Et+Po-performance.now());return()=>clearTimeout(r)},[t]),[t,Oe(o=>e(r=>({...r,...o})),[])]}function Ie(){return/^#?(modtime)?(&|$)/.test(parent.location.hash)}function Ft(t){M(()=>{let e=o=>{o.target.matches("body, [role=tab]")&&Ie()&&t(o)};return window.addEventListener("keydown",t),parent!==window&&parent.addEventListener("keydown",e),()=>{window.removeEventListener("keydown",t),parent.removeEventListener("keydown",e)}},[t])}var Ot=`:root {
  color-scheme: light;
  --background: #ffffff;
  --surface: #f6f7f9;
  --hover: #f0f2f5;
  --selected: #e4eefb;
  --line: #e2e5ea;
  --border: #c9ced6;
  --text: #1c2128;
  --muted: #555e6b;
  --accent: #1760b8;
  --danger: #b3261e;
  --mark: #ffe58a;
  --forward: #3d86dd;
  --backward: #ef8427;
  --recompute: #9a6fdc;
  --communication: #21a583;
  --outside: #a3abb7;
  --shadow: 0 6px 24px rgb(0 0 0 / 16%);
  --mono: ui-monospace, "SF Mono", Menlo, Consolas, "DejaVu Sans Mono", monospace;
}
:root.dark {
  color-scheme: dark;
  --background: #303030;
  --surface: #383838;
  --hover: #3c3c3c;
  --selected: #31435a;
  --line: #454545;
  --border: #5e5e5e;
  --text: #f0f0f0;
  --muted: #c0c3c8;
  --accent: #94c2ff;
  --danger: #ffb4ab;
  --mark: #6e5a12;
  --forward: #5a9cea;
  --backward: #f29444;
  --recompute: #b08ce8;
  --communication: #3bbd9b;
  --outside: #858b94;
  --shadow: 0 6px 24px rgb(0 0 0 / 50%);
}
* {
  box-sizing: border-box;
}
html,
body,
main {
  height: 100%;
  margin: 0;
}
body {
  background: var(--background);
  color: var(--text);
  font:
    13px/1.4 Roboto,
    system-ui,
    sans-serif;
  font-variant-numeric: tabular-nums;
}
h1,
h2,
p,
ul,
dl,
dd {
  margin: 0;
  padding: 0;
}
ul {
  list-style: none;
}
button,
input,
select {
  color: inherit;
  font: inherit;
}
button {
  padding: 0;
  border: 0;
  background: none;
  cursor: pointer;
}
button:disabled {
  cursor: default;
  opacity: 0.45;
}
code,
pre,
kbd {
  font: 12px/1.6 var(--mono);
}
kbd {
  min-width: 20px;
  padding: 0 5px;
  border: 1px solid var(--border);
  border-radius: 4px;
  color: var(--muted);
  font-size: 11px;
  text-align: center;
}
mark {
  border-radius: 2px;
  background: var(--mark);
  color: var(--text);
}
:focus-visible {
  outline: 2px solid var(--accent);
  outline-offset: -1px;
}
.icon {
  flex: none;
  width: 16px;
  height: 16px;
  fill: none;
  stroke: currentColor;
  stroke-linecap: round;
  stroke-linejoin: round;
  stroke-width: 1.4;
}
.spacer {
  flex: 1;
}
.unit,
.zero {
  color: var(--muted);
}
.forward {
  --colour: var(--forward);
}
.backward {
  --colour: var(--backward);
}
.recompute {
  --colour: var(--recompute);
}
.communication {
  --colour: var(--communication);
}
.outside,
.self {
  --colour: var(--outside);
}
.phase-bar {
  display: flex;
  height: 8px;
  overflow: hidden;
  border-radius: 2px;
}
.phase-bar > span {
  background: var(--colour);
}
`;var At=`.button {
  display: inline-flex;
  flex: none;
  align-items: center;
  gap: 6px;
  height: 30px;
  padding: 0 10px;
  border-radius: 6px;
  white-space: nowrap;
}
.button .icon {
  color: var(--muted);
}
.button:hover:enabled {
  background: var(--hover);
}
.button[aria-pressed="true"]:enabled,
.button[aria-pressed="true"] .icon,
.switch [aria-pressed="true"] {
  background: var(--selected);
  color: var(--accent);
}
.link {
  color: var(--accent);
}
.link:hover {
  text-decoration: underline;
}
.divider {
  height: 18px;
  margin: 0 6px;
  border-left: 1px solid var(--line);
}

.picker {
  display: flex;
  align-items: center;
  gap: 8px;
}
.picker > label {
  color: var(--muted);
}
select,
.select {
  min-width: 64px;
  max-width: 260px;
  height: 30px;
  padding: 0 26px 0 10px;
  overflow: hidden;
  border: 1px solid var(--border);
  border-radius: 6px;
  appearance: none;
  background: var(--background) no-repeat right 6px center / 16px;
  background-image: url("data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 16 16'%3E%3Cpath d='M5 6.5l3 3 3-3' fill='none' stroke='%23888f99' stroke-width='1.5'/%3E%3C/svg%3E");
  text-align: left;
  text-overflow: ellipsis;
  white-space: nowrap;
  cursor: pointer;
}
#step-list,
dialog {
  border: 1px solid var(--line);
  border-radius: 8px;
  background: var(--background);
  box-shadow: var(--shadow);
  color: inherit;
}
#step-list {
  width: 180px;
  max-height: 60vh;
  margin: 0;
  padding: 6px;
}
#step-list > div {
  display: flex;
  padding: 0 10px 0 6px;
  border-radius: 6px;
}
#step-list > div:hover {
  background: var(--hover);
}
#step-list label {
  display: flex;
  flex: 1;
  align-items: center;
  gap: 6px;
  height: 28px;
  accent-color: var(--accent);
}

.switch {
  display: flex;
  overflow: hidden;
  border: 1px solid var(--border);
  border-radius: 6px;
  background: var(--background);
}
.switch button {
  height: 28px;
  padding: 0 14px;
  font-weight: 500;
}

.search {
  display: flex;
  align-items: center;
  gap: 6px;
  width: 280px;
  height: 30px;
  margin-right: 8px;
  padding: 0 6px 0 8px;
  border: 1px solid var(--border);
  border-radius: 6px;
  color: var(--muted);
  white-space: nowrap;
}
.search:focus-within {
  outline: 2px solid var(--accent);
  outline-offset: -1px;
}
.search input {
  flex: 1;
  min-width: 0;
  border: 0;
  outline: 0;
  background: none;
  color: var(--text);
}
.search ::placeholder {
  color: var(--muted);
}

dialog[open] {
  display: grid;
  grid-template-columns: 340px minmax(260px, 440px);
  gap: 32px;
  padding: 22px 28px;
}
dialog::backdrop {
  background: rgb(0 0 0 / 35%);
}
dialog form {
  position: absolute;
  top: 12px;
  right: 12px;
}
dialog h2 {
  margin-bottom: 10px;
  font-size: 15px;
  font-weight: 500;
}
dialog p,
dialog dd {
  color: var(--muted);
}
dialog p {
  margin-bottom: 8px;
}
dialog dl > div {
  display: grid;
  grid-template-columns: 100px 1fr;
  padding: 3px 0;
}
dialog dt {
  display: flex;
  align-items: start;
  gap: 4px;
}
`;var Lt=`.grid {
  --time-width: minmax(116px, 0.3fr);
  --forward-width: var(--time-width);
  --backward-width: var(--time-width);
  --recompute-width: var(--time-width);
  --communication-width: var(--time-width);
  --total-width: 84px;
  --self-width: var(--time-width);
  --share-width: minmax(120px, 0.42fr);
  --calls-width: 56px;
  --parameters-width: 76px;
  --indent: 16px;
  display: grid;
  flex: 1;
  grid-template-columns: minmax(min-content, 1fr);
  grid-template-rows: 32px max-content 32px;
  min-height: 120px;
  overflow: auto;
  overflow-anchor: none;
  border-top: 1px solid var(--line);
}
.grid[aria-activedescendant]:focus-visible {
  outline: 0;
}
.body {
  position: relative;
}
.row {
  display: grid;
  grid-template-columns: minmax(240px, 1fr) var(--columns);
  padding-right: 12px;
  background: var(--background);
}
/* Names stay in sight when a narrow window scrolls sideways. */
.row .cell.name {
  position: sticky;
  left: 0;
  z-index: 1;
  border-left: 12px solid transparent;
  background: inherit;
}
.body .row {
  position: absolute;
  inset-inline: 0;
  height: var(--row-height);
  cursor: default;
  user-select: none;
}
.body .row:hover {
  background: var(--hover);
}
.body .row[aria-selected="true"] {
  background: var(--selected);
}
.grid:focus .row[aria-selected="true"] .name {
  border-image: linear-gradient(to right, var(--accent) 3px, transparent 0) 0 0 0 12 / 0 0 0 12px;
}
.row.kind-outside[aria-level="1"]:not([aria-posinset="1"]) {
  border-top: 1px solid var(--line);
}
.header,
.footer {
  position: sticky;
  z-index: 2;
  font-weight: 500;
}
.header {
  top: 0;
  z-index: 3;
  border-bottom: 1px solid var(--border);
  color: var(--muted);
}
.footer {
  bottom: 0;
  border-top: 1px solid var(--border);
}

.cell {
  position: relative;
  display: flex;
  align-items: center;
  justify-content: flex-end;
  min-width: 0;
  padding: 0 8px;
  white-space: nowrap;
}
.cell:is(.name, .share, .self, .forward, .backward, .recompute, .communication) {
  justify-content: flex-start;
}
.cell.total {
  padding-right: 16px;
  font-weight: 500;
}
.cell.calls,
.cell.parameters,
.cell.reason,
.never-ran {
  color: var(--muted);
}
.cell.reason {
  font-size: 12px;
  font-style: italic;
}
.cell.spanning {
  justify-content: flex-start;
}
.cell .quantity {
  flex: none;
  min-width: 58px;
  text-align: right;
}
.cell .unit {
  display: inline-block;
  width: 17px;
  text-align: left;
  font-size: 12px;
  font-weight: 400;
}
.cell.parameters .unit {
  width: 11px;
}
.fill {
  width: calc(var(--share) * (100% - 64px));
  height: 8px;
  margin-left: 6px;
  border-radius: 2px;
  background: var(--colour);
}
.percentage {
  flex: none;
  width: 44px;
  text-align: right;
}
.cell .phase-bar {
  flex: 1;
  margin-left: 10px;
}

.body .name {
  padding-left: 0;
  overflow: hidden;
}
/* One guide line for each ancestor. */
.body .name::before {
  content: "";
  flex: none;
  align-self: stretch;
  width: min(var(--depth) * var(--indent), 60%);
  background: linear-gradient(to right, transparent 12px, var(--line) 0 13px, transparent 0) 0 0 /
    var(--indent);
}
.twisty {
  display: grid;
  flex: none;
  align-self: stretch;
  place-items: center;
  width: 25px;
  color: var(--muted);
}
[aria-expanded] .twisty {
  cursor: pointer;
}
[aria-expanded="true"] .icon-chevron {
  rotate: 90deg;
}
.label,
.class-name {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: pre;
}
[aria-expanded] .label {
  font-weight: 500;
}
.class-name {
  flex-shrink: 1000;
  margin-left: 8px;
  color: var(--muted);
  font-size: 12px;
}
.count {
  margin-left: 8px;
  padding: 0 6px;
  border: 1px solid var(--line);
  border-radius: 9px;
  color: var(--muted);
  font-size: 11px;
}

.header button {
  display: flex;
  align-items: center;
  justify-content: flex-end;
  gap: 3px;
  height: 100%;
}
.header :is(.self, .forward, .backward, .recompute, .communication) button {
  min-width: 58px;
}
.header button:hover,
.header [aria-sort] {
  color: var(--text);
}
.header .icon {
  order: 1;
  width: 13px;
  margin-right: -16px;
}
[aria-sort="ascending"] .icon {
  rotate: 180deg;
}
[role="tooltip"] {
  position: absolute;
  top: calc(100% + 4px);
  right: 0;
  width: max-content;
  max-width: 280px;
  padding: 7px 10px;
  border-radius: 6px;
  background: var(--text);
  color: var(--background);
  font-size: 12px;
  font-weight: 400;
  white-space: normal;
  visibility: hidden;
}
.name [role="tooltip"],
.share [role="tooltip"] {
  right: auto;
  left: 0;
}
button:is(:hover, :focus-visible) + [role="tooltip"] {
  visibility: visible;
  transition: visibility 0s 300ms;
}

@media (width < 1000px) {
  .grid {
    --time-width: minmax(76px, 0.1fr);
    --communication-width: 108px;
    --share-width: 96px;
  }
  .fill,
  .cell .phase-bar {
    display: none;
  }
  .cell.reason {
    white-space: normal;
    line-height: 1;
  }
}
`;var Ut=`.recording {
  display: flex;
  flex-direction: column;
  height: 100%;
}
.top-bar,
.toolbar,
.trail,
.notes,
.selection-bar {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  padding: 8px 20px;
}
.top-bar {
  gap: 8px 20px;
  border-bottom: 1px solid var(--line);
  background: var(--surface);
}
.warning {
  color: var(--danger);
}

.step-summary {
  display: grid;
  grid-template-columns: minmax(280px, auto) 1fr;
  align-items: center;
  gap: 18px;
  padding: 14px 20px 6px;
}
.step-summary h1 {
  font-size: 26px;
  font-weight: 500;
  line-height: 1.2;
}
.step-summary h1 .unit {
  font-size: 16px;
}
.step-summary small {
  display: block;
  color: var(--muted);
  font-size: 13px;
  font-weight: 400;
}
.step-summary .phase-bar {
  gap: 2px;
  height: 12px;
  margin-top: 8px;
  border-radius: 4px;
}
.legend {
  display: flex;
  flex-wrap: wrap;
  gap: 2px 22px;
  margin-top: 9px;
  color: var(--muted);
}
.legend li::before {
  content: "";
  display: inline-block;
  width: 9px;
  height: 9px;
  margin-right: 7px;
  border-radius: 2px;
  background: var(--colour);
}
.legend .quantity {
  margin-left: 2px;
  color: var(--text);
  font-weight: 500;
}

.notes {
  gap: 2px 24px;
  padding-block: 6px 0;
  color: var(--muted);
}
.notes li {
  display: flex;
  gap: 6px;
  overflow-wrap: anywhere;
}
.notes .icon {
  margin-top: 1px;
}
.toolbar {
  gap: 4px 2px;
  padding-block: 10px;
}
.trail {
  padding-top: 0;
}
.trail button + button::before {
  content: "\u203A" / "";
  display: inline-block;
  margin: 0 8px;
  color: var(--muted);
}
.trail [aria-current] {
  color: var(--text);
  font-weight: 500;
}
.selection-bar {
  flex: none;
  min-height: 39px;
  padding-block: 4px;
  border-top: 1px solid var(--line);
  background: var(--surface);
}
.selection-bar code {
  flex: 1;
  overflow-wrap: anywhere;
}
.hint {
  color: var(--muted);
}

.notice {
  display: grid;
  gap: 14px;
  width: min(680px, 100%);
  margin: 0 auto;
  padding: 14vh 20px 0;
  font-size: 14px;
}
.notice h1 {
  font-size: 22px;
  font-weight: 500;
}
.notice pre,
.notice .cause {
  margin: 0;
  padding: 14px 16px;
  border: 1px solid var(--line);
  border-radius: 8px;
  background: var(--surface);
  font: 13px/1.7 var(--mono);
  overflow-wrap: anywhere;
  white-space: pre-wrap;
}
.notice .button {
  border: 1px solid var(--border);
}
/* A quick answer should not flash a message first. */
.loading {
  color: var(--muted);
  text-align: center;
  animation: appear 0s 250ms backwards;
}
@keyframes appear {
  from {
    visibility: hidden;
  }
}
`;function $t(t){return Dt("recordings",{},t)}function Ht(t,e,o){return Dt("tree",{recording:t,steps:e},o)}async function Dt(t,e,o){let r=await fetch(`${t}?${new URLSearchParams(e)}`,{signal:o}).catch(()=>{throw new Error("TensorBoard does not answer. Is it still running?")});if(r.ok)return r.json();let n=await r.json().catch(()=>({}));throw new Error(n.error??`TensorBoard answered with status ${r.status}.`)}var Uo=Symbol.for("pv"),$o=0;function a(t,e,o,r,n,s){e||(e={});var i,l,p=e;if("ref"in p&&typeof t!="function")for(l in p={},e)l=="ref"?i=e[l]:p[l]=e[l];var d={type:t,props:p,key:o,ref:i,__k:null,__:null,__b:0,__e:null,__c:null,constructor:Uo,__v:--$o,__i:-1,__u:0};return(n||s)&&(d.__source=n,d.__self=s),x.vnode&&x.vnode(d),d}var Ho={chevron:"M6 4l4 4-4 4",search:"M7 2.5a4.5 4.5 0 100 9 4.5 4.5 0 000-9zM10.5 10.5L14 14",expand:"M5 6l3-3 3 3M5 10l3 3 3-3",collapse:"M5 3l3 3 3-3M5 13l3-3 3 3",focus:"M2.5 6V2.5H6M10 2.5h3.5V6M13.5 10v3.5H10M6 13.5H2.5V10",download:"M8 2.5v8M4.5 7L8 10.5 11.5 7M3 13.5h10",group:"M2.5 2.5h4v4h-4zM9.5 2.5h4v4h-4zM2.5 9.5h4v4h-4zM9.5 9.5h4v4h-4z",fold:"M8 2.5l6 3-6 3-6-3zM2 8.5l6 3 6-3M2 11l6 3 6-3",arrow:"M8 3v10M4.5 9.5L8 13l3.5-3.5",info:"M8 1.75a6.25 6.25 0 100 12.5 6.25 6.25 0 000-12.5zM8 7.5V11M8 5v.1",close:"M4 4l8 8M12 4l-8 8"};function R({name:t}){return a("svg",{class:`icon icon-${t}`,viewBox:"0 0 16 16","aria-hidden":"true",children:a("path",{d:Ho[t]})})}function C({label:t,icon:e,shortcut:o,isPressed:r,disabled:n,onClick:s}){return a("button",{type:"button",class:"button",title:o&&`${t} (${o})`,"aria-pressed":r,disabled:n,onClick:s,children:[e&&a(R,{name:e}),t]})}var Do=Object.entries({ns:.001,\u00B5s:1,ms:1e3,s:1e6}),Io=Object.entries({"":1,K:1e3,M:1e6,B:1e9,T:1e12});function Q(t){return t?zt(t,Do):{number:"0",unit:""}}function It(t){return t<1e3?{number:String(t),unit:""}:zt(t,Io)}function Bt(t){return t>0&&t<.01?"<0.01":t.toLocaleString("en",{maximumFractionDigits:2})}function Vt(t,e){let o=e?100*t/e:0;return o>0&&o<.05?"<0.1%":`${o.toFixed(1)}%`}function ge(t,e,o=`${e}s`){return`${t.toLocaleString("en")} ${t===1?e:o}`}function Be(t){let e=new Set(t),o=t.filter(r=>!e.has(r+1));return t.filter(r=>!e.has(r-1)).map((r,n)=>r===o[n]?r:`${r}-${o[n]}`).join(",")}function S(t){return t.replace(/[\p{Cc}\p{Bidi_Control}]/gu,e=>e<" "?JSON.stringify(e).slice(1,-1):`\\u${e.charCodeAt(0).toString(16).padStart(4,"0")}`)}function zt(t,e){let[o,r]=e.find(([,s])=>t/s<999.5)??e.at(-1),n=t/r;return{number:n.toFixed(n<9.995?2:n<99.95?1:0),unit:o}}var Bo=`from tb_modtime import modtime_handler
with torch.profiler.profile(on_trace_ready=modtime_handler("./result")):
    model(inputs).sum().backward()`;function be(){return a("div",{class:"notice loading",role:"status",children:"Reading the trace\u2026"})}function ee({title:t,message:e,children:o}){return a("div",{class:"notice",role:"alert",children:[a("h1",{children:t}),a("p",{class:"cause",children:S(e)}),a("div",{children:o})]})}function qt({folders:t}){return a("div",{class:"notice",children:[a("h1",{children:"No traces yet"}),a("p",{children:["There are none in ",a("code",{children:S(t.join(", "))}),". These three lines record one:"]}),a("pre",{children:Bo}),a("p",{children:["Point the handler at that folder, then press TensorBoard's reload button. To see an example first, run ",a("code",{children:"modtime demo"}),"."]})]})}function ye(t,e){let[o,r]=A({isLoading:!0});return M(()=>{let n=new AbortController,{signal:s}=n;return r(({data:i})=>({data:i,isLoading:!0})),t(s).then(i=>s.aborted||r({data:i,isLoading:!1}),i=>s.aborted||r(({data:l})=>({data:l,error:i.message,isLoading:!1}))),()=>n.abort()},e),o}function jt({clock:t,hasDevice:e,onChoose:o}){return a("div",{class:"switch",role:"group","aria-label":"Clock",children:[a("button",{type:"button","aria-pressed":t==="device",disabled:!e,title:e?"Time of the GPU's kernels, copies and sets (d)":"device time not recorded: add ProfilerActivity.CUDA",onClick:()=>o("device"),children:"Device"}),a("button",{type:"button","aria-pressed":t==="host",title:"Wall time on the CPU (d)",onClick:()=>o("host"),children:"Host"})]})}function Wt(t,e,o){let r=new Map,n=i=>+(i===e||o==="worker"&&i.cycle===e.cycle),s=(i,l)=>n(i)-n(l)||i.written_ms-l.written_ms;for(let i of t){if(o!=="run"&&i.run!==e.run||o==="cycle"&&i.worker!==e.worker)continue;let l=r.get(i[o]);(!l||s(i,l)>0)&&r.set(i[o],i)}return[...r.values()]}var Vo=[["run","Run"],["worker","Worker"],["cycle","Cycle"]],zo=new Intl.DateTimeFormat(void 0,{dateStyle:"medium",timeStyle:"short"});function Kt({all:t,current:e,onChoose:o}){return a(N,{children:Vo.map(([r,n])=>{let s=Wt(t,e,r);return a("div",{class:"picker",children:[a("label",{for:r,children:n}),a("select",{id:r,value:e.id,onChange:i=>o(s[i.currentTarget.selectedIndex]),children:s.map(i=>a("option",{value:i.id,children:r==="cycle"?`${i.cycle} \xB7 ${zo.format(i.written_ms)}`:S(i[r])},i.id))})]},r)})})}function Gt({all:t,shown:e,onChoose:o}){let[r,n]=A(e);M(()=>n(e),[e]);let s=X(null),i=d=>{n(d),o(Be(d))},l=d=>{let{left:u,bottom:m}=s.current.getBoundingClientRect();Object.assign(d.style,{left:`${u}px`,top:`${m+4}px`})},p=Be(r).replaceAll("-","\u2013").replaceAll(",",", ");return a("div",{class:"picker",children:[a("label",{for:"steps",children:"Steps"}),a("button",{id:"steps",ref:s,type:"button",class:"select",popovertarget:"step-list",children:r.length===t.length&&t.length>1?`All (${p})`:p}),a("div",{id:"step-list",popover:"auto",role:"group","aria-label":"Steps to include",onBeforeToggle:d=>l(d.currentTarget),children:[a(C,{label:"All steps",onClick:()=>i(t)}),t.map(d=>a("div",{children:[a("label",{children:[a("input",{type:"checkbox",checked:r.includes(d),disabled:r.length===1&&r[0]===d,onChange:()=>i(t.filter(u=>r.includes(u)!==(u===d)))}),"Step ",d]}),a("button",{type:"button",class:"link","aria-label":`Only step ${d}`,onClick:()=>i([d]),children:"Only"})]},d))]})]})}function Qt({model:t}){return t.trail.length?a("nav",{class:"trail","aria-label":"Focus",children:[void 0,...t.trail].map(e=>a("button",{type:"button",class:"link","aria-current":e===t.trail.at(-1)?"location":void 0,onClick:()=>t.focus(e),children:e?S(e.label):"Everything"},e?.key??""))}):null}function L(t,e,o){return{id:t,figure:t==="share"?"total":t,title:e,definition:o}}var Ve=[L("forward","Forward","Time inside the module's forward calls, children included."),L("backward","Backward","Time in the backward nodes that the module and its children created, with the accumulation of their gradients."),L("recompute","Recompute","Forward calls that checkpointing ran again during backward."),L("communication","Communication","Collectives started by the module or its children. DDP's gradient buckets are outside the modules, under gradient sync."),L("total","Total","Forward, backward, recompute and communication together."),L("self","Self","The part of the total that belongs to none of the module's children."),L("share","Share of step","The total as a share of the whole step, coloured by phase."),L("calls","Calls","Forward calls per step. Recomputation does not count."),L("parameters","Params","Parameters, children included. Within a module, tied ones count once.")];function Xt(t){return Ve.filter(({id:e})=>e==="recompute"||e==="communication"?!!t[e]:e==="share"||e==="total"||t[e]!==null)}var qo=[[["\u2191","\u2193"],"Previous or next row"],[["\u2192","\u2190"],"Open or close; first child or parent"],[["Home","End"],"First or last row"],[["*","-"],"Open or close all below the row"],[["e","c"],"Expand or collapse everything"],[["Enter"],"Focus on the row's subtree"],[["Backspace"],"Focus one level up"],[["/"],"Search by path or class"],[["Esc"],"Clear the search, then the focus"],[["1","9"],"Sort by the first to ninth figure"],[["0"],"Keep the model's order"],[["g"],"Group by class"],[["r"],"Fold repeated blocks"],[["d"],"Switch between device and host"],[["x"],"Export CSV"],[["?"],"Show this help"]];function Yt({dialog:t}){return a("dialog",{ref:t,"aria-label":"Help",closedby:"any",children:[a("form",{method:"dialog",children:a("button",{class:"button","aria-label":"Close",children:a(R,{name:"close"})})}),a("section",{children:[a("h2",{children:"Keys"}),a("dl",{children:qo.map(([e,o])=>a("div",{children:[a("dt",{children:e.map(r=>a("kbd",{children:r},r))}),a("dd",{children:o})]},o))})]}),a("section",{children:[a("h2",{children:"Columns"}),a("p",{children:"Each is a mean per step. Device time is the summed duration of kernels, copies and sets. Host time is wall time on the CPU."}),a("dl",{children:Ve.map(({title:e,definition:o})=>a("div",{children:[a("dt",{children:e}),a("dd",{children:o})]},e))})]})]})}function Jt({notes:t}){return t.length?a("ul",{class:"notes","aria-label":"Notes",children:t.map(e=>a("li",{children:[a(R,{name:"info"}),S(e.message)]},e.code))}):null}function Zt({model:t}){let e=t.selected;if(!e)return a("div",{class:"selection-bar hint",children:"Select a row, or move with the arrow keys."});let o=!e.node.children.length;return a("div",{class:"selection-bar",children:[a("code",{children:S(e.node.path)}),a(C,{label:"Expand subtree",icon:"expand",shortcut:"*",disabled:o,onClick:()=>t.setSubtreeOpen(e,!0)}),a(C,{label:"Collapse subtree",icon:"collapse",shortcut:"-",disabled:o,onClick:()=>t.setSubtreeOpen(e,!1)}),a(C,{label:"Focus",icon:"focus",shortcut:"Enter",disabled:!t.canFocus(e.node),onClick:()=>t.focus(e.node)})]})}function xe(t){return P.map(e=>({label:e,colour:e,us:t[e]??0}))}function ve(t){let e=[t,...t.children].find(o=>o.label==="gradient sync")?.figures.total??0;return[{label:"gradient sync",colour:"communication",us:e},{label:e?"rest outside modules":"outside modules",colour:"outside",us:t.figures.total-e}]}function we({parts:t,wholeUs:e}){return a("span",{class:"phase-bar","aria-hidden":"true",children:t.filter(o=>o.us).map(({label:o,colour:r,us:n})=>a("span",{class:r,style:{width:`${100*n/e}%`}},o))})}function D({amount:t}){return a("span",{class:t.number==="0"?"quantity zero":"quantity",children:[t.number," ",a("span",{class:"unit",children:t.unit})]})}function eo({reply:{tree:t,environment:e},clock:o,modules:r,outside:n}){let s=de(t,o),i=!t.notes.some(d=>d.code==="no_steps"),l=[t.steps.length>1&&`mean of ${ge(t.steps.length,"step")}`,o==="device"&&S(e.devices[0]??"")],p=[...xe(r),...ve(n)].filter(d=>d.us);return a("section",{class:"step-summary","aria-label":"The step",children:[a("h1",{children:[a(D,{amount:Q(s)}),a("small",{children:[`${o} time ${i?"per step":"in all"}`,...l].filter(Boolean).join(" \xB7 ")})]}),a("div",{children:[a(we,{parts:p,wholeUs:s}),a("ul",{class:"legend",children:p.map(({label:d,colour:u,us:m})=>a("li",{class:u,children:[d," ",a(D,{amount:Q(m)})]},d))})]})]})}function to({model:t,view:e,update:o,searchBox:r,onLeaveSearch:n,onExport:s,onHelp:i}){let l=p=>{["Escape","Enter","ArrowDown"].includes(p.key)&&(p.preventDefault(),p.key==="Escape"&&t.search(""),n())};return a("div",{class:"toolbar",children:[a("div",{class:"search",children:[a(R,{name:"search"}),a("input",{ref:r,type:"search","aria-label":"Search modules",placeholder:"Search by path or class",spellcheck:!1,value:e.search,onInput:p=>t.search(p.currentTarget.value),onKeyDown:l}),a("span",{role:"status",children:t.matches!==null&&ge(t.matches,"match","matches")}),t.matches===null&&a("kbd",{"aria-hidden":"true",children:"/"})]}),a(C,{label:"Expand all",icon:"expand",shortcut:"e",onClick:()=>t.setAllOpen(!0)}),a(C,{label:"Collapse all",icon:"collapse",shortcut:"c",onClick:()=>t.setAllOpen(!1)}),a("span",{class:"divider"}),a(C,{label:"Fold repeats",icon:"fold",shortcut:"r",isPressed:e.fold,onClick:()=>o({fold:!e.fold})}),a(C,{label:"Group by class",icon:"group",shortcut:"g",isPressed:e.byClass,onClick:()=>o({byClass:!e.byClass})}),a("span",{class:"spacer"}),a(C,{label:"Export CSV",icon:"download",shortcut:"x",onClick:s}),a(C,{label:"Help",icon:"info",shortcut:"?",onClick:i})]})}var jo={id:"name",figure:null,title:"Module",definition:"The attribute's name and its class. Click to go back to the model's own order."};function oo({columns:t,sort:e,onSort:o}){let r=e?.ascending?"ascending":"descending";return a("div",{role:"row",class:"row header","aria-rowindex":1,children:[jo,...t].map(({id:n,figure:s,title:i,definition:l})=>a("div",{role:"columnheader",class:`cell ${n}`,"aria-label":i,"aria-sort":e?.by===n?r:void 0,children:[a("button",{type:"button","aria-describedby":`define-${n}`,onClick:()=>o(s),children:[e?.by===n&&a(R,{name:"arrow"}),i]}),a("span",{role:"tooltip",id:`define-${n}`,children:l})]},n))})}var I=28;function no({row:t,index:e,columns:o,scale:r,query:n,model:s}){let{node:i}=t,l=i.children.length>0,p=m=>{m.stopPropagation(),l?m.altKey||m.shiftKey?s.setSubtreeOpen(t,!t.isOpen):s.setOpen(t,!t.isOpen):s.select(t)},d=i.reasons.forward&&i.reasons.forward===i.reasons.backward,u=d?o.filter(m=>m.id==="parameters"):o;return a("div",{role:"row",id:`row-${e}`,class:`row kind-${i.kind}${d?" never-ran":""}`,style:{top:`${e*I}px`,"--depth":t.level-1},"aria-rowindex":e+2,"aria-level":t.level,"aria-posinset":t.position,"aria-setsize":t.siblings,"aria-expanded":l?t.isOpen:void 0,"aria-selected":t===s.selected,onClick:()=>s.select(t),onDblClick:p,children:[a("div",{role:"gridcell",class:"cell name",title:S(i.path),children:[a("span",{class:"twisty",onClick:p,onDblClick:m=>m.stopPropagation(),children:l&&a(R,{name:"chevron"})}),a("span",{class:"label",children:a(ro,{text:i.label,query:n})}),i.className&&i.label.replace(/[_#]\d+(–\d+|, …)?$/,"")!==i.className&&a("span",{class:"class-name",children:a(ro,{text:i.className,query:n})}),i.count!==void 0&&a("span",{class:"count",children:["\xD7",i.count]})]}),d&&a("div",{role:"gridcell",class:"cell reason spanning","aria-colspan":o.length-u.length,style:{gridColumn:`span ${o.length-u.length}`},children:i.reasons.forward}),u.map(m=>a(Wo,{node:i,column:m,scale:r},m.id))]})}function Wo({node:t,column:{id:e,figure:o},scale:r}){let n=t.figures[o],s=t.reasons[e];if(s||n===null)return a("div",{role:"gridcell",class:`cell reason ${e}`,children:s??(t.kind==="outside"?"":"unknown")});let i=t.kind==="outside"?ve(t):xe(t.figures),l=e==="self"?r.self:r.phase;return a("div",{role:"gridcell",class:`cell ${e}`,children:e==="calls"?Bt(n):e==="parameters"?a(D,{amount:It(n)}):e==="share"?a(N,{children:[a("span",{class:"percentage",children:Vt(n,r.step)}),a(we,{parts:i,wholeUs:r.step})]}):a(N,{children:[a(D,{amount:Q(n)}),e!=="total"&&n>0&&a("span",{class:"fill",style:{"--share":n/l}})]})})}function ro({text:t,query:e}){let o=S(t),r=[e,e.split(".").at(-1)].find(i=>i&&o.toLowerCase().includes(i));if(!r)return a(N,{children:o});let n=o.toLowerCase().lastIndexOf(r),s=n+r.length;return a(N,{children:[o.slice(0,n),a("mark",{children:o.slice(n,s)}),o.slice(s)]})}var so=12,io=64;function ao({grid:t,model:e,view:o,columns:r,stepUs:n}){let{rows:s,selectedIndex:i}=e,[l,p]=A({first:0,count:0}),d=F(()=>Go(e.roots,n),[e.roots,n]),u=()=>{let h=Math.floor(t.current.scrollTop/I),g=Math.floor((t.current.clientHeight-io)/I);p(f=>f.first===h&&f.count===g?f:{first:h,count:g})};pe(()=>{let h=new ResizeObserver(u);return h.observe(t.current),()=>h.disconnect()},[]),pe(()=>{i<0&&(t.current.scrollTop=0)},[o.search,o.focus,o.byClass]),pe(()=>{let h=t.current;if(i>=0){let g=i*I,f=g+I+io-h.clientHeight;h.scrollTop=Math.min(g,Math.max(f,h.scrollTop))}u()},[i,o.selected]);let m=Math.max(Math.min(l.first,s.length-l.count)-so,0),_=Math.min(m+l.count+2*so,s.length),c=Array.from({length:_-m},(h,g)=>m+g);i>=_&&c.push(i),i>=0&&i<m&&c.unshift(i);let b=h=>{if(h.target!==t.current||h.altKey||h.metaKey)return;let g=Ko(e,Math.max(l.count-1,1))[h.key];g&&(h.preventDefault(),g())};return a("div",{ref:t,role:"treegrid",class:"grid",tabIndex:0,"aria-label":"Modules","aria-rowcount":s.length+2,"aria-activedescendant":i>=0?`row-${i}`:void 0,style:{"--columns":r.map(h=>`var(--${h.id}-width)`).join(" "),"--row-height":`${I}px`},onScroll:u,onKeyDown:b,children:[a(oo,{columns:r,sort:o.sort,onSort:e.sortBy}),a("div",{role:"rowgroup",class:"body",style:{height:`${s.length*I}px`},children:c.map(h=>a(no,{row:s[h],query:o.search.trim().toLowerCase(),index:h,columns:r,scale:d,model:e},s[h].node.key))}),a("div",{role:"row",class:"row footer","aria-rowindex":s.length+2,children:[a("div",{role:"gridcell",class:"cell name",children:"Whole step"}),r.map(({id:h})=>a("div",{role:"gridcell",class:`cell ${h}`,children:[h==="total"&&a(D,{amount:Q(n)}),h==="share"&&a("span",{class:"percentage",children:"100.0%"})]},h))]})]})}function Ko(t,e){let{rows:o,selected:r,selectedIndex:n}=t,s=p=>t.select(o[Math.min(Math.max(p,0),o.length-1)]),i={ArrowDown:()=>s(n+1),ArrowUp:()=>s(n-1),PageDown:()=>s(n+e),PageUp:()=>s(n-e),Home:()=>s(0),End:()=>s(1/0)};if(!r)return{...i,ArrowRight:i.Home,ArrowLeft:i.Home};let l=r.node.children.length>0;return{...i,ArrowRight:()=>r.isOpen?i.ArrowDown():l&&t.setOpen(r,!0),ArrowLeft:()=>r.isOpen?t.setOpen(r,!1):t.select(r.parent)," ":()=>l&&t.setOpen(r,!r.isOpen),Enter:()=>t.canFocus(r.node)&&t.focus(r.node)}}function Go(t,e){let o={step:e,phase:0,self:0};return K(t,({figures:r})=>{for(let n of P)o.phase=Math.max(o.phase,r[n]??0);o.self=Math.max(o.self,r.self??0)}),o}function lo(t,e,o){let n=[["kind","path","class",...W.map(s=>s==="parameters"?s:s==="calls"?"calls_per_step":`${s}_${e}_us_per_step`),"share_percent","note"].join(",")];return K(t,s=>{if(s.kind==="outside"&&s.children.length)return;let{total:i}=s.figures,l=new Set(P.flatMap(d=>s.reasons[d]??[])),p=[s.kind,s.path,s.className,...W.map(d=>s.figures[d]),i===null||!o?null:100*i/o,[...l].join("; ")];n.push(p.map(Qo).join(","))}),n.join(`
`)+`
`}function Qo(t){if(t===null)return"";if(typeof t=="number")return String(Number(t.toFixed(3)));let e=S(t).replace(/^(?=\s*[=+\-@])/,"'");return/[",;]/.test(e)?`"${e.replaceAll('"','""')}"`:e}var ze=/^(|.*\D)(\d+)$/s;function Xo(t){return t.label.startsWith(`${t.className}_`)}function qe(t){let e=Yo(),o=(n,s)=>{let[i,l]=[ze.exec(n.label),ze.exec(s.label)];return!i||!l||i[1]!==l[1]||l[1]&&!s.children.length||s.figures.parameters===null&&!s.children.length?!1:Number(l[2])===Number(i[2])+1&&e(n)===e(s)},r=(n,s)=>{let i=[];for(let l of n){let p=i.at(-1);p&&o(p.at(-1),l)?p.push(l):i.push([l])}return i.map(l=>{let p=l.length>1?Jo(l,s):l[0];return{...p,children:r(p.children,p)}})};return r(t)}function Yo(){let t=new Map,e=new Map,o=r=>{if(!e.has(r)){let n=r.children.map(i=>[Xo(i)?"":i.label,o(i)]),s=JSON.stringify([r.className,r.figures.parameters,n]);t.has(s)||t.set(s,t.size),e.set(r,t.get(s))}return e.get(r)};return o}function Jo(t,e){let o=`${t[0].label}\u2013${ze.exec(t.at(-1).label)[2]}`;return{...co(t,e?`${e.path}.${o}`:o),label:e&&/^\d/.test(o)?`${e.label}.${o}`:o}}function co(t,e){let o=t[0],r=t.every(n=>n.label===o.label);return{key:e,kind:"fold",label:r?o.label:`${o.label}, \u2026`,path:e,className:o.className,count:t.length*(o.count??1),figures:H(t),reasons:fe(t),children:o.children.map((n,s)=>co(t.map(i=>i.children[s]),`${e}.${n.label}`))}}function uo(t){let e=new Map,o=new Set,r=n=>{let s=n.className??"unknown class";e.has(s)||e.set(s,{all:[],outermost:[]});let i=e.get(s),l=!o.has(s);i.all.push(n),l&&i.outermost.push(n),o.add(s),n.children.forEach(r),l&&o.delete(s)};return t.forEach(r),[...e].map(([n,{all:s,outermost:i}])=>{let{self:l,calls:p}=H(s);return{key:`class:${n}`,kind:"class",label:n,path:n,className:null,count:s.reduce((d,u)=>d+(u.count??1),0),figures:{...H(i),self:l,calls:p},reasons:fe(i),children:s.map(d=>({...d,label:d.path,className:null,children:[]}))}})}function po(t,e){let o=e.toLowerCase(),r=new Set,n=0,s=(l,p)=>l.flatMap(d=>{let u=s(d.children,!1),m=Zo(d,o);return m&&(n+=1),u.length?(r.add(d.key),[m&&!p?d:{...d,children:u}]):m?[d]:[]});return{nodes:s(t,!0),ancestors:r,matches:n}}function Zo(t,e){let o=t.path.toLowerCase(),r=o.lastIndexOf(e);return r>=0&&r+e.length>o.length-t.label.length?!0:t.className?.toLowerCase().includes(e)??!1}function ke(t,e){if(!e)return t;let o=({figures:r})=>{let n=r[e.by];return n===null?Number.MAX_VALUE:e.ascending?n:-n};return t.map(r=>({...r,children:ke(r.children,e)})).sort((r,n)=>o(r)-o(n))}function fo(t,e){return e===null?null:t?.by!==e?{by:e,ascending:!1}:t.ascending?null:{by:e,ascending:!0}}function mo(t,e,o){let r=o.search.trim(),n=G(t,o.focus),s=n.length||!o.fold?n:G(qe(t),o.focus),i=s.length?s.slice(-1):t;o.fold&&!r&&(i=qe(i)),o.byClass&&(i=uo(i));let l=new Set([Ue,...o.byClass?[]:$e(i)]);if(i=ke(i,o.sort),!s.length&&e.children.length&&(i=[...i,...ke([e],o.sort)]),!r)return{roots:i,openByDefault:l,trail:s,matches:null};let{nodes:p,ancestors:d,matches:u}=po(i,r);return{roots:p,openByDefault:d,trail:s,matches:u}}function ho(t,e,o,r){let n=F(()=>xt(t,e),[t,e]),s=F(()=>vt(t,e),[t,e]),i=F(()=>mo(n,s,o),[n,s,o.fold,o.focus,o.byClass,o.search,o.sort]),{roots:l,trail:p}=i,d=i.matches!==null?"searchExpansion":o.byClass?"classExpansion":"expansion",u=o[d],m=F(()=>Nt(l,u,i.openByDefault),[i,u]),_=m.findIndex(f=>f.node.key===o.selected),c=m[_],b=(f,y)=>r({[d]:f,...y&&{selected:y.key}});M(()=>{let f=c?[]:G(l,o.selected).slice(0,-1);f.length&&b(me(u,f,!0))},[i]);let h=f=>f.key!==o.focus&&(f.kind==="module"||f.kind==="fold"),g=f=>r({focus:f?.key??"",search:"",expansion:f?me(o.expansion,[f],!0):o.expansion});return{...i,rows:m,selected:c,selectedIndex:_,outside:s,modelFigures:F(()=>H(n),[n]),select:f=>f&&r({selected:f.node.key}),setOpen:({node:f},y)=>b(me(u,[f],y),f),setSubtreeOpen:({node:f},y)=>b(Ct(u,f,y),f),setAllOpen:f=>b(St(f),f?void 0:G(l,o.selected)[0]),sortBy:f=>r({sort:fo(o.sort,f)}),search:f=>r({search:f,searchExpansion:kt}),canFocus:h,focus:g,focusOnParent:()=>g(p.at(-2))}}function _o({reply:t,clock:e,view:o,update:r}){let{tree:n}=t,s=ho(n,e,o,r),i=Xt(s.modelFigures),l=de(n,e),p=X(null),d=X(null),u=X(null),m=()=>er(`modtime-${e}.csv`,lo(s.roots,e,l)),_=()=>u.current?.showModal(),c=()=>{p.current?.focus(),s.selected||s.select(s.rows[0])},b={"/":()=>(d.current?.focus(),d.current?.select()),"?":_,"*":()=>s.selected&&s.setSubtreeOpen(s.selected,!0),"-":()=>s.selected&&s.setSubtreeOpen(s.selected,!1),e:()=>s.setAllOpen(!0),c:()=>s.setAllOpen(!1),g:()=>r({byClass:!o.byClass}),r:()=>r({fold:!o.fold}),d:()=>n.total.device_us!==null&&r({clock:e==="host"?"device":"host"}),x:m,Escape:()=>o.search?s.search(""):s.focus(void 0),Backspace:s.focusOnParent,ArrowDown:c,ArrowUp:c,0:()=>s.sortBy(null),...Object.fromEntries(i.map((h,g)=>[g+1,()=>s.sortBy(h.figure)]))};return Ft(h=>{if(h.target.closest("input, select, dialog")||document.querySelector(":popover-open, dialog[open]")||h.defaultPrevented||h.ctrlKey||h.metaKey||h.altKey)return;let f=b[h.key];f&&(h.preventDefault(),f())}),a(N,{children:[a(eo,{reply:t,clock:e,modules:s.modelFigures,outside:s.outside}),a(Jt,{notes:n.notes}),a(to,{model:s,view:o,update:r,searchBox:d,onLeaveSearch:()=>p.current?.focus(),onExport:m,onHelp:_}),a(Qt,{model:s}),a(ao,{grid:p,model:s,view:o,columns:i,stepUs:l}),a(Zt,{model:s}),a(Yt,{dialog:u})]})}function er(t,e){let o=document.createElement("a");o.href=URL.createObjectURL(new Blob([e],{type:"text/csv;charset=utf-8"})),o.download=t,o.click(),URL.revokeObjectURL(o.href)}function go({listing:t,recording:e,view:o,update:r,warning:n}){let{data:s,error:i,isLoading:l}=ye(async c=>({id:e.id,reply:await Ht(e.id,o.steps,c)}),[e.id,e.version,o.steps,!!n]),p=s?.id===e.id&&(!i||n)?s.reply:void 0,d=p?.tree.total.device_us!=null,u=d?o.clock??"device":"host",m=c=>r({recording:c.id,steps:""}),_=t.recordings.find(c=>c.id===t.default);return a("div",{class:"recording","aria-busy":l,children:[a("div",{class:"top-bar",children:[a(Kt,{all:t.recordings,current:e,onChoose:m}),p&&a(Gt,{all:p.steps,shown:p.tree.steps,onChoose:c=>r({steps:c})}),_&&_.written_ms>e.written_ms&&a("button",{type:"button",class:"link",onClick:()=>m(_),children:"Show newest"}),a("span",{class:"spacer warning",role:"status",children:n}),p&&a(jt,{clock:u,hasDevice:d,onChoose:c=>r({clock:c})})]}),p?a(_o,{reply:p,clock:u,view:o,update:r}):i?a(ee,{title:"This recording cannot be shown",message:i,children:o.steps&&a(C,{label:"Show all steps",onClick:()=>r({steps:""})})}):a(be,{})]})}function bo(){let[t,e]=Pt(),[o,r]=Mt(),{data:n,error:s}=ye($t,[o]);if(!n)return s?a(ee,{title:"The recordings cannot be listed",message:s,children:a(C,{label:"Try again",onClick:r})}):a(be,{});if(!n.recordings.length)return a(qt,{folders:n.folders});let i=n.recordings.find(l=>l.id===(t.recording||n.default));return i?a(go,{listing:n,recording:i,view:t,update:l=>e({recording:i.id,...l}),warning:s}):a(ee,{title:"This recording is not in the log directory",message:t.recording,children:a(C,{label:"Show newest",onClick:()=>e({recording:"",steps:""})})})}function Zs(){let t=document.createElement("style");t.textContent=[Ot,At,Ut,Lt].join(`
`),document.head.append(t),document.title="modtime",document.documentElement.lang="en",window.frameElement?.setAttribute("title","modtime"),Rt(),at(a(bo,{}),document.body.appendChild(document.createElement("main")))}export{Zs as render};
